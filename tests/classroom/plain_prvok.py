"""P(R)VOK as a beginner would write it, with much for a mutant to change."""


def main():
    record = input()
    first = 0
    second = 0
    place = 0
    while place < len(record):
        one = record[place]
        other = record[place + 1]
        if one == other:
            winner = 0
        elif one == "P":
            winner = 1 if other == "V" else 2
        elif one == "V":
            winner = 1 if other == "O" or other == "K" else 2
        elif one == "O":
            winner = 1 if other == "K" or other == "P" else 2
        else:
            winner = 1 if other == "P" else 2
        if winner == 1:
            first += 1
        elif winner == 2:
            second += 1
        print(f"{one}{other}: {winner}", end="\t")
        place += 2
    print()
    if first > second:
        print(f"{first} : {second}. Turnaj vyhral 1. hráč.")
    elif first < second:
        print(f"{first} : {second}. Turnaj vyhral 2. hráč.")
    else:
        print(f"{first} : {second}. Turnaj sa skončil remízou.")


main()
