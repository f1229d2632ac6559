"""What the generators share: seeded draws, and tables that number their own rows."""

import random
from collections import defaultdict, namedtuple
from datetime import date, datetime, timedelta

NOW = datetime(2026, 6, 17, 10)
TODAY = NOW.date()


class Dice(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.names_given = set()

    def weighted(self, values, weights):
        return self.choices(values, weights)[0]

    def chance(self, probability):
        return self.random() < probability

    def day(self, first="2025-01-01", last=TODAY):
        first, last = date.fromisoformat(str(first)), date.fromisoformat(str(last))
        return first + timedelta(self.randint(0, (last - first).days))

    def ago(self, least, most):
        return TODAY - timedelta(self.randint(least, most))

    def busier_days(self, count):
        """In order since January 2025, with more of them lately."""
        return sorted(TODAY - timedelta(int(533 * self.random() ** 1.15)) for _ in range(count))

    def moment(self, day):
        hour = self.randint(8, 9 if day == TODAY else 18)
        return datetime(day.year, day.month, day.day, hour, self.randint(0, 59), self.randint(0, 59))

    def chinese_name(self, name=None):
        parts = (
            "王李张刘陈杨赵黄周吴徐孙胡朱何郭林罗郑梁谢宋唐韩冯",
            "志晓文海建雅思俊佳子国丽",
            "强峰婷涛芳杰琳军慧鹏敏辉",
        )
        while not name or name in self.names_given:
            name = "".join(map(self.choice, parts))
        self.names_given.add(name)
        return name

    def people(self, known, count, starts, ends, gap=" "):
        """The people that sentences name come first."""
        others = [start + gap + end for start in starts for end in ends if start + gap + end not in known]
        return known + self.sample(others, count - len(known))

    def phone(self):
        return f"1380000{self.randint(0, 9999):04}"


class Tables:
    def __init__(self, connection):
        self.connection = connection
        self.rows = defaultdict(list)
        self.row_types = {}

    def add(self, table, *values):
        """The values of every column after the key, which counts from 1."""
        if table not in self.row_types:
            columns = [column[1] for column in self.connection.execute(f"PRAGMA table_info({table})")]
            self.row_types[table] = namedtuple(table, columns)
        row = self.row_types[table](self.next_key(table), *values)
        stored = [str(value) if isinstance(value, date) else value for value in row]
        self.connection.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", stored)
        self.rows[table].append(row)
        return row

    def next_key(self, table):
        return len(self.rows[table]) + 1

    def row(self, table, key):
        return self.rows[table][key - 1]


def words(text, separator=None):
    return text.split(separator)
