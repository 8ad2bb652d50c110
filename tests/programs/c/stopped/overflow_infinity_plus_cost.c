#include <limits.h>
#include <stdio.h>
#define INF INT_MAX
int d[3][3]={{0,4,INF},{INF,0,2},{1,INF,0}};
int main(void){
    for(int k=0;k<3;k++)
        for(int i=0;i<3;i++)
            for(int j=0;j<3;j++){
                int via=d[i][k]+d[k][j]; // stops: overflow
                if(via<d[i][j])d[i][j]=via;
            }
    printf("%d\n",d[0][2]);
    return 0;
}
