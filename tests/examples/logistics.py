"""Writes the files of the logistics example: python -m tests.examples.logistics

The contract's source is logistics-agreement.md. Each block of it, between empty lines, is a heading,
a paragraph or a table.
"""

import random
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from fpdf import FPDF, FontFace
from openpyxl import Workbook
from openpyxl.styles import Font

from verdict_court.service import examples

SOURCE = Path(__file__).with_name("logistics-agreement.md")
LABEL = "Fictional, model-written example"
MADE = datetime(2026, 7, 3, tzinfo=UTC)

LOG_TITLE = "Consignment Log, January to June 2026 (a fictional, model-written example)"
COLUMNS = ["Consignment", "Date", "Service line", "Region", "Pallets", "On time", "Charges (£)"]
# Consignments, how many of them were late, the fewest and most pallets, and the rate of Schedule 3.
LINES = {
    "Ambient": (290, 4, (4, 18), 38.5),
    "Chilled": (190, 4, (4, 16), 52.0),
    "Frozen": (84, 12, (10, 24), 74.5),
    "Returns": (36, 5, (2, 8), 26.0),
}
REGIONS = ["Midlands", "South East", "South West", "North West", "North East", "Scotland", "Wales"]
FIRST_LATE_ROW = 90
FIRST_DAY, LAST_DAY = date(2026, 1, 2), date(2026, 6, 30)
HOLIDAYS = {date(2026, 4, 3), date(2026, 4, 6), date(2026, 5, 4), date(2026, 5, 25)}

LINE_HEIGHT, INDENT = 5.5, 12
NUMBER = re.compile(r"(\d+\.\d*|\(\w\)) (.*)", re.S)


def consignments():
    chance = random.Random(7)
    lines = [line for line, (count, *_) in LINES.items() for _ in range(count)]
    chance.shuffle(lines)
    late = set()
    for line, (_, count, *_) in LINES.items():
        late.update(
            chance.sample([at for at in range(FIRST_LATE_ROW, len(lines)) if lines[at] == line], count)
        )
    days = [FIRST_DAY + timedelta(count) for count in range((LAST_DAY - FIRST_DAY).days + 1)]
    days = [day for day in days if day.weekday() < 5 and day not in HOLIDAYS]
    for at, (line, day) in enumerate(zip(lines, sorted(chance.choices(days, k=len(lines))), strict=True)):
        *_, sizes, rate = LINES[line]
        pallets, region = chance.randint(*sizes), chance.choice(REGIONS)
        yield [f"QL-{41001 + at}", day, line, region, pallets, "No" if at in late else "Yes", pallets * rate]


def write_log(path):
    book = Workbook()
    book.properties.creator, book.properties.description = "Verdict", LABEL
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Consignment Log", "A4"
    for row in [[LOG_TITLE], [], COLUMNS, *consignments()]:
        sheet.append(row)
    for cell in sheet[3]:
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.column_letter].width = 15
    for cell in sheet["G"][3:]:
        cell.number_format = "#,##0.00"
    book.save(path)


class Contract(FPDF):
    def footer(self):
        self.set_y(-16)
        self.set_font("Times", size=9)
        self.cell(0, 5, f"{LABEL} | Page {self.page_no()}", align="C")

    def heading(self, text, size):
        if self.will_page_break(40):
            self.add_page()
        self.ln(3)
        self.set_font("Times", "B", size)
        self.multi_cell(0, LINE_HEIGHT + 2, text, align="L", new_x="LMARGIN")

    def paragraph(self, text):
        self.set_font("Times", "I" if re.match(r"\*[^*]", text) else "", 11)
        if self.will_page_break(2 * LINE_HEIGHT):
            self.add_page()
        if re.match(r'\([a-z]\)|"', text):
            self.set_x(self.l_margin + INDENT)
        if numbered := NUMBER.fullmatch(text):
            number, text = numbered.groups()
            self.cell(INDENT, LINE_HEIGHT, number)
        text = re.sub(r"^\*([^*]+)\*$", r"\1", text)
        self.multi_cell(0, LINE_HEIGHT, text, align="L", markdown=True, new_x="LMARGIN")

    def grid(self, text):
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in text.splitlines()]
        rows = [row for row in rows if set("".join(row)) != {"-"}]
        if self.will_page_break(9 * len(rows) + 5):
            self.add_page()
        self.set_font("Times", size=10.5)
        heading = FontFace(emphasis="BOLD", fill_color=235)
        with self.table(rows, text_align="LEFT", line_height=5, padding=1.5, headings_style=heading):
            pass


def write_contract(path):
    pdf = Contract()
    pdf.set_margins(25, 24)
    pdf.set_auto_page_break(True, 24)
    pdf.set_creation_date(MADE)
    pdf.set_subject(LABEL)
    pdf.add_page()
    for block in SOURCE.read_text("utf-8").strip().split("\n\n"):
        if block.startswith("#"):
            pdf.heading(block.lstrip("# "), 13 if block.startswith("##") else 19)
        elif block.startswith("|"):
            pdf.grid(block)
        else:
            pdf.paragraph(block)
        pdf.ln(2.2)
    pdf.output(path)


if __name__ == "__main__":
    contract, log = examples.files(examples.find("logistics"))
    write_contract(contract)
    write_log(log)
