import sys

try:
    with open("map.txt") as file:
        text = file.read()
except OSError as error:
    print(error, file=sys.stderr)
    sys.exit(1)

print(text, end="")
