"""A chain of gyms: singular CamelCase names, English comments, codes in three comment styles, `isDeleted`."""

from collections import defaultdict
from datetime import timedelta

from tests.corpus.making import TODAY, Dice, words

CLUBS = [
    ("Riverside", "Leeds", 2400, 1),
    ("Northgate", "Leeds", 1300, 0),
    ("Docklands", "Bristol", 1850, 1),
    ("Parkview", "Bristol", 950, 0),
    ("Hillcrest", "Glasgow", 2100, 1),
    ("Millbrook", "Cardiff", 1150, 0),
]
PLANS = [("Basic", 24.99, 1), ("Standard", 39, 6), ("Premium", 65, 12), ("Student", 19.5, 3), ("Family", 89, 12)]
KNOWN_PEOPLE = words("Olivia Grant,Daniel Foster,Maya Shah,Ethan Price,Carla Mendes,Ben Ward,Zoe Clarke", ",")
FIRST_NAMES = words(
    "Amy Jack Lucy Harry Isla Noah Ruby Leo Freya Adam Erin Sam Tara Kyle Nina Paul Rosa Theo Yasmin Victor Holly "
    "Ian Layla Oscar Megan"
)
SURNAMES = words(
    "Adams Bell Carter Davies Evans Fraser Gibson Harris Iqbal Jones Kelly Lewis Morgan Nolan Owens Patel Quinn "
    "Reid Singh Turner Walker Watts Wilson Murray Hunt"
)


def fill(db):
    dice = Dice(617)
    for club in CLUBS:
        db.add("Club", *club, dice.ago(950, 3800))
    for plan in PLANS:
        db.add("MembershipPlan", *plan)
    names = dice.people(KNOWN_PEOPLE, 544, FIRST_NAMES, SURNAMES)
    trainers(db, dice, names[4:28])
    attending = members(db, dice, names[:4] + names[28:])
    for day in dice.busier_days(16000):
        member = dice.choice(attending[day])
        db.add("CheckIn", member.memberId, member.homeClubId, dice.moment(day), dice.randint(20, 150))
    classes(db, dice, attending)
    payments(db, dice, attending)
    equipment(db, dice)


def trainers(db, dice, names):
    for key, name in enumerate(names, 1):
        employment, hired = dice.weighted([1, 2, 3], [3, 2, 2]), dice.ago(540, 2500) if key < 22 else dice.ago(10, 150)
        db.add("Trainer", name, (key - 1) % 6 + 1, employment, 18 + key * 11 % 37, hired)


def members(db, dice, names):
    """Gives the members who might come on each day. One in 41 never does."""
    attending = defaultdict(list)
    for key, name in enumerate(names, 1):
        is_known, is_deleted = key < 5, key > 505
        joined, club = dice.ago(600 if is_known else 0, 900), dice.randint(1, 6)
        plan = dice.weighted([1, 2, 3, 4, 5], [4, 5, 3, 2, 1])
        status = "A" if is_known else dice.weighted("AFC", [16, 1, 3])
        email = None if not is_known and dice.chance(0.04) else name.lower().replace(" ", ".") + "@mail.example"
        age = dice.randint(18, 25) if db.row("MembershipPlan", plan).planName == "Student" else dice.randint(19, 74)
        renewal = None if status == "C" else dice.ago(-300, -1)
        member = db.add("Member", f"M{10000 + key}", name, email, age, club, plan, status, joined, renewal, is_deleted)
        if not is_deleted:
            left = TODAY if status == "A" else max(joined, dice.ago(20, 200))
            for days in range((left - joined).days + 1 if key % 41 else 0):
                attending[joined + timedelta(days)].append(member)
    return attending


def classes(db, dice, attending):
    for key, day in enumerate((day + timedelta(12) for day in dice.busier_days(1100)), 1):
        trainer = db.row("Trainer", dice.randint(1, 21))
        kind = dice.weighted(["Yoga", "Spin", "Pilates", "Boxing", "Zumba", "HIIT"], [5, 4, 3, 2, 2, 3])
        places = dice.choice([12, 15, 20, 25, 30])
        db.add("GroupClass", f"GC{key:04}", kind, trainer.trainerId, trainer.clubId, places, day)
        local = [member for member in attending[min(day, TODAY)] if member.homeClubId == trainer.clubId]
        for member in dice.sample(local, 0 if dice.chance(0.04) else dice.randint(2, 11)):
            status = 0 if day >= TODAY else dice.weighted([1, 2, 3], [16, 2, 2])
            channel = dice.weighted(["app", "website", "reception"], [6, 2, 1])
            rating = dice.weighted([1, 2, 3, 4, 5], [1, 1, 4, 9, 10]) if status == 1 and dice.chance(0.5) else None
            db.add("ClassBooking", key, member.memberId, status, channel, rating, min(day, TODAY))


def payments(db, dice, attending):
    for key, day in enumerate(dice.busier_days(6000), 1):
        member, kind = dice.choice(attending[day]), dice.weighted(["MF", "PT", "LK", "MD"], [12, 3, 1, 2])
        method, fee = (
            dice.weighted(["direct debit", "card", "cash"], [5, 4, 1]),
            db.row("MembershipPlan", member.planId).monthlyFee,
        )
        prices = {"MF": fee, "PT": dice.randint(4000, 48000) / 100, "LK": 12, "MD": dice.randint(500, 7000) / 100}
        db.add("Payment", f"R{50000 + key}", member.memberId, kind, method, prices[kind], day)


def equipment(db, dice):
    for key in range(1, 161):
        kind = dice.choice(["Treadmill", "Rower", "Elliptical", "Leg Press", "Squat Rack"])
        club, price, is_broken = dice.randint(1, 6), dice.randint(700, 9000), dice.chance(0.1)
        serviced = None if key > 10 and dice.chance(0.08) else dice.ago(1, 420)
        db.add("Equipment", f"AT-{key + 200}", kind, club, price, is_broken, serviced)
