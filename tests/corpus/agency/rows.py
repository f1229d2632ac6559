"""A software agency: `id` and `name` everywhere, snake_case codes, several paths between the same tables."""

from datetime import date, timedelta

from tests.corpus.making import TODAY, Dice, words

CLIENTS = words(
    "Brightwell Bank,Kestrel Logistics,Norvik Energy,Halden Health,Pinecrest Retail,Oakline Insurance,Tandem Media,"
    "Vireo Labs,Marlow Foods,Quill Publishing,Sable Motors,Larkspur Hotels,Corvid Systems,Dunmore Capital,"
    "Elmstead Clinics,Fenwick Stores,Garnet Freight,Ibex Power",
    ",",
)
INDUSTRIES = words(
    "Finance Transport Energy Healthcare Retail Finance Media Healthcare Retail Media Transport Hospitality "
    "Technology Finance Healthcare Retail Transport Energy"
)
TEAMS = [
    ("Platform", "Berlin"),
    ("Mobile", "Lisbon"),
    ("Analytics", "Berlin"),
    ("Frontend", "Toronto"),
    ("Infrastructure", "Lisbon"),
]
KNOWN_STAFF = words("Priya Nair,Tom Becker,Elena Rossi,Marcus Webb,Aisha Khan,Jonas Lind,Sofia Duarte,Kenji Mori", ",")
PROJECTS = words(
    "Atlas Beacon Cobalt Drift Ember Falcon Glacier Harbor Indigo Juniper Keystone Lantern Meridian Nimbus Orchid "
    "Pioneer Quartz Redwood Summit Tundra Umber Vertex Willow Zephyr Aurora Basalt"
)


def fill(db):
    dice = Dice(617)
    for part in (clients, employees, projects, tasks, timesheets, invoices, expenses):
        part(db, dice)


def clients(db, dice):
    for key, (name, industry) in enumerate(zip(CLIENTS, INDUSTRIES, strict=True), 1):
        country = ["Germany", "Canada", "Norway", "Australia", "Singapore"][key % 5]
        email = None if key in (9, 14, 17) else f"ap@{name.split()[0].lower()}.example"
        terms, since = dice.choice([15, 30, 30, 45, 60]), dice.ago(540, 1500) if key < 17 else dice.ago(10, 150)
        db.add("clients", name, country, industry, email, terms, since)


def employees(db, dice):
    for team in TEAMS:
        db.add("teams", *team)
    first_names = words("Liam Nora Owen Chloe Ravi Hana Felix Ines Omar Greta")
    surnames = words("Hughes Silva Novak Patel Meyer Costa Walsh Okafor")
    jobs = ["Developer", "Developer", "Senior Developer", "QA Engineer", "Designer", "Architect"]
    for key, name in enumerate(dice.people(KNOWN_STAFF, 44, first_names, surnames), 1):
        email = name.lower().replace(" ", ".") + "@lumen.example"
        job, is_contractor = (dice.choice(jobs), dice.chance(0.22)) if key > 4 else ("Delivery Lead", False)
        hired = dice.ago(540, 2400) if key <= 40 else dice.ago(3, 120)
        db.add("employees", name, email, job, key % 5 + 1, 55 + key * 37 % 127, is_contractor, hired)


def projects(db, dice):
    for key, name in enumerate(PROJECTS, 1):
        status = "active" if key <= 16 else "completed" if key <= 20 else "on_hold" if key <= 23 else "planned"
        manager = None if key == 26 else [1, 2, 3, 4, 1, 2, 1][key % 7]
        billing, budget = dice.choice(["fixed_price", "time_and_materials", "retainer"]), dice.randint(80, 990) * 1000
        start = dice.ago(-70, -15) if status == "planned" else dice.ago(535, 900)
        deadline = dice.ago(*{"completed": (150, 200), "planned": (-400, -300)}.get(status, (-260, -5)))
        db.add("projects", name, (key - 1) % 16 + 1, manager, status, billing, budget, start, deadline)


def running_project(dice, day):
    return dice.randint(1, 23 if day < date(2025, 12, 1) else 16)


def tasks(db, dice):
    parts = "Fix Improve Rework Check", "login checkout search dashboard notification upload", "flow page API speed"
    for key, day in enumerate(dice.busier_days(1100), 1):
        title, project = " ".join(dice.choice(words(part)) for part in parts), running_project(dice, day)
        assignee = None if key != 1050 and dice.chance(0.05) else dice.randint(1, 40)
        kind = dice.choice(["bug", "feature", "feature", "chore"])
        priority = dice.weighted(["low", "medium", "high", "critical"], [3, 5, 3, 1])
        done = 3 if (TODAY - day).days < 60 else 60
        status = dice.weighted(["todo", "in_progress", "blocked", "done"], [3, 3, 1, done])
        points, created, due = dice.choice([1, 2, 3, 5, 8, 13]), dice.moment(day), day + timedelta(dice.randint(5, 40))
        db.add("tasks", f"TSK-{1000 + key}", title, project, assignee, kind, priority, status, points, created, due)


def timesheets(db, dice):
    for days_ago in range(532, 0, -1):
        day = TODAY - timedelta(days_ago)
        for employee in range(1, 41):
            if day.weekday() >= 5 or not dice.chance(0.25 if days_ago < 14 and employee >= 35 else 0.7):
                continue
            is_lent = dice.chance(0.15)
            project = running_project(dice, day) if is_lent else (employee + dice.choice([-1, 0, 0, 3])) % 16 + 1
            hours = dice.randint(4, 38) / 4
            activity = dice.weighted(["development", "testing", "design", "meetings", "support"], [6, 2, 1, 2, 1])
            db.add("timesheet_entries", employee, project, day, hours, activity, dice.chance(0.8))


def invoices(db, dice):
    for key, day in enumerate(dice.busier_days(520), 1):
        amount, due = dice.randint(20000, 600000) / 10, day + timedelta(30)
        odds = (["paid", "overdue", "void"], [86, 10, 4]) if due < TODAY else (["draft", "sent"], [1, 4])
        status = dice.weighted(*odds)
        db.add("invoices", f"INV-{2000 + key}", running_project(dice, day), day, due, amount, status)
        if status == "paid":
            received = day + timedelta(dice.randint(8, 30))
            db.add(
                "payments", key, received, amount, dice.weighted(["bank_transfer", "credit_card", "check"], [6, 2, 1])
            )


def expenses(db, dice):
    for day in dice.busier_days(700):
        project, employee = running_project(dice, day), dice.randint(1, 36)
        category = dice.choice(["travel", "software", "meals", "hardware", "hosting"])
        db.add("expenses", project, employee, category, dice.randint(1500, 240000) / 100, day)
