#!/usr/bin/env python3
"""Scores a game of golf croquet."""


def main() -> None:
    first_name = input()
    second_name = input()
    count = int(input())
    strokes = input()
    first = 0
    second = 0
    for number in range(count):
        stroke = strokes[number]
        if number % 2 == 0:
            if stroke == "H":
                first += 1
            elif stroke == "D":
                first = min(first + 2, 7)
            elif stroke == "O":
                second += 1
        elif stroke == "H":
            second += 1
        elif stroke == "D":
            second = min(second + 2, 7)
        elif stroke == "O":
            first += 1
        if first == 7 or second == 7:
            break
    if first == 7:
        sentence = first_name + " has won."
    elif second == 7:
        sentence = second_name + " has won."
    elif first > second:
        sentence = first_name + " is winning."
    elif second > first:
        sentence = second_name + " is winning."
    else:
        sentence = "All square."
    print(f"{first_name} {first} {second_name} {second}. {sentence}")


main()
