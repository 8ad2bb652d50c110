import sys

try:
    with open("map.txt") as file:
        text = file.read()
except OSError as error:
    print(error, file=sys.stderr)
    sys.exit(1)

W, H = 12, 10
# Your turn. ここを書く。
