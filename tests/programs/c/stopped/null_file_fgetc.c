#include<stdio.h>
int main(){
	FILE*f=fopen("no_such_text.txt","r");
	int c,lines=0;
	while((c=fgetc(f))!=EOF){ // stops: null
		if(c=='\n')lines++;
	}
	printf("%d\n",lines);
	fclose(f);
	return 0;
}
