"""A seeded table of accounts, in which the first rows do not stand for the rest."""

import random

FEES = {"Small": 10, "Medium": 60, "Large": 100}
CHURN = {"Small": 0.5, "Medium": 0.2, "Large": 0.05}


def accounts(count):
    chance, rows = random.Random(1), []
    for number in range(count):
        segment = chance.choices(list(FEES), [6, 3, 1])[0]
        rows.append(
            {
                "Account": f"C{number:04}",
                "Segment": segment,
                "Region": chance.choice(["North", "South", "West"]),
                "Monthly fee": chance.randint(1, 9) * FEES[segment],
                "Seats": chance.randint(1, 40),
                "Start date": f"202{chance.randint(3, 6)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
                "Cancelled": "yes" if number < 15 or chance.random() < CHURN[segment] else "no",
                "Discount": chance.choice([0, 5, 10]),
            }
        )
    return rows


def as_csv(rows, separator=","):
    units = {"Monthly fee": "${}", "Discount": "{}%"}
    cells = ([units.get(name, "{}").format(value) for name, value in row.items()] for row in rows)
    return "\n".join(map(separator.join, [list(rows[0]), *cells])).encode()
