# Paste your program here. ここにプログラムを貼る。
