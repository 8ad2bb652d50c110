# Your turn. ここを書く。
