#include <stdio.h>
#include <string.h>

/* 文字の数を数える。続きのバイトは飛ばす。 */
int mojisuu(const char *s)
{
    int n = 0;
    for (; *s; s++) {
        if ((*s & 0xC0) != 0x80) n++;
    }
    return n;
}

int main(void)
{
    char kotoba[13]; // ちょうど４文字と終端
    char bun[] = "上,下,左,右";
    const char *kabe[] = {"　", "■"};

    strcpy(kotoba, "迷路");
    strcat(kotoba, "探索");
    printf("%s：%d文字、%dバイト\n", kotoba, mojisuu(kotoba), (int)strlen(kotoba));
    for (char *p = strtok(bun, ","); p != NULL; p = strtok(NULL, ",")) {
        printf("「%s」", p);
    }
    printf("\n%s%s%s %.6s\n", kabe[1], kabe[0], kabe[1], strstr(kotoba, "探"));
    return 0;
}
