"""A hotel group: plural English tables, declared links, words for codes, almost no comments."""

from datetime import timedelta

from tests.corpus.making import NOW, TODAY, Dice, words

FIRST_NAMES = words(
    "Oliver Amelia Noah Isla Leo Freya Ethan Chloe Lucas Hannah Mateo Sofia Ravi Priya Tomas Ingrid Kenji Nadia Owen "
    "Clara Felix Maya Hugo Elena"
)
SURNAMES = words(
    "Bennett Walsh Okafor Lindqvist Moreau Schmidt Tanaka Patel Rossi Novak Harper Doyle Fischer Alvarez Murray "
    "Kowalski Reid Jensen Costa Whitfield Sutton Becker Lam Dubois Carver Quinn Foster Meyer"
)
HOTELS = [
    ("Harbour House", "Bristol", 4, 1),
    ("The Linden", "London", 5, 1),
    ("Kingsgate Inn", "London", 3, 0),
    ("Castle Lodge", "Edinburgh", 4, 0),
    ("Millstone Court", "Manchester", 3, 0),
    ("The Regent", "Edinburgh", 5, 1),
]
COUNTRIES = ["United Kingdom", "Germany", "France", "Spain", "Japan", "Canada", "Italy", "Australia"]
REQUESTS = ["cot needed", "quiet room please", "vegan breakfast", "airport transfer", "extra pillows and a cot"]


def fill(db):
    dice = Dice(20260617)
    names = [f"{first} {surname}" for first in FIRST_NAMES for surname in SURNAMES]
    dice.shuffle(names)
    rooms(db, dice)
    guests(db, dice, names)
    employees(db, dice, names)
    bookings(db, dice)
    tickets(db, dice)


def rooms(db, dice):
    for hotel in HOTELS:
        db.add("hotels", *hotel, dice.day("2008-01-01", "2023-12-31"))
    for kind in [("Single", 1, 85), ("Double", 2, 125), ("Twin", 2, 118), ("Family", 5, 190), ("Suite", 4, 340)]:
        db.add("room_types", *kind)
    for hotel, (letter, size) in enumerate(zip("HLKCMR", [32, 44, 26, 29, 22, 36], strict=True), 1):
        for i in range(size):
            floor, kind, accessible = i // 8 + 1, dice.weighted([1, 2, 3, 4, 5], [2, 5, 3, 2, 1.5]), dice.chance(0.15)
            status = dice.weighted(["available", "occupied", "out_of_service"], [9, 6, 1])
            db.add("rooms", f"{letter}{floor}{i % 8 + 1:02}", hotel, kind, floor, accessible, status)


def guests(db, dice, names):
    for i in range(600):
        name = ["Margaret Ellison", "Daniel Osei", "Yuki Mori", "Peter Vance"][i] if i < 4 else names.pop()
        email = name.lower().replace(" ", ".") + "@example.com" if i < 4 or not dice.chance(0.05) else None
        country = dice.weighted(COUNTRIES, [9, 4, 3, 2, 1, 2, 2, 1])
        tier, points = dice.weighted(["bronze", "silver", "gold", "platinum"], [10, 5, 3, 1]), dice.randint(0, 48000)
        joined = dice.day("2021-01-01", "2024-12-31") if i < 420 else dice.day()
        db.add("guests", name, email, country, tier, points, joined)


def employees(db, dice, names):
    departments = ["Front Desk", "Housekeeping", "Housekeeping", "Kitchen", "Security"]
    for i in range(66):
        name = ["Gareth Pugh", "Monica Shaw", "Samuel Price"][i] if i < 3 else names.pop()
        is_engineer = i < 12
        department, wage = "Engineering" if is_engineer else dice.choice(departments), round(dice.uniform(12, 27), 2)
        hired = dice.day("2023-01-01", "2024-12-01" if is_engineer else "2026-06-01")
        db.add("employees", name, i % 6 + 1, department, wage, hired, is_engineer or not dice.chance(0.15))


def bookings(db, dice):
    taken = {room: set() for room in db.rows["rooms"]}
    for i, at in enumerate(sorted(dice.moment(dice.day()) for _ in range(4600))):
        guest = dice.choice([guest for guest in db.rows["guests"][:585] if guest.joined_on <= at.date()])
        start = at.date() + timedelta(dice.randint(0, 60))
        nights = dice.weighted(range(1, 11), [6, 8, 6, 4, 2, 1, 1, 0.3, 0.2, 0.2])
        stay, end = {start + timedelta(night) for night in range(nights)}, start + timedelta(nights)
        room = dice.choice([room for room, days in taken.items() if days.isdisjoint(stay)])
        taken[room] |= stay
        kind, status = db.row("room_types", room.room_type_id), status_of(dice, start, end)
        adults = dice.randint(1, min(2, kind.max_occupancy))
        channel = dice.weighted(["website", "phone", "travel_agent", "Expedia", "corporate"], [6, 2, 2, 4, 2])
        children = dice.randint(0, kind.max_occupancy - adults)
        total = round(nights * kind.base_rate * dice.uniform(0.85, 1.4), 2)
        request = dice.choice(REQUESTS) if dice.chance(0.15) else None
        about = f"BK{20001 + i}", guest.guest_id, room.room_id, channel, status
        extras(db, dice, db.add("bookings", *about, at, start, end, nights, adults, children, total, request))


def status_of(dice, start, end):
    if dice.chance(0.09):
        return "cancelled"
    if start >= TODAY:
        return "confirmed"
    return "no_show" if dice.chance(0.04) else "checked_in" if end >= TODAY else "checked_out"


def extras(db, dice, booking):
    if booking.status in ("checked_in", "checked_out"):
        for _ in range(dice.randint(0, 3)):
            category = dice.choice(["restaurant", "restaurant", "spa", "minibar", "laundry", "parking"])
            amount = round(dice.uniform(6, 160), 2)
            day = dice.day(booking.check_in_date, min(booking.check_out_date, TODAY))
            db.add("charges", booking.booking_id, category, amount, day)
    if booking.status == "checked_out" and dice.chance(0.4):
        rating = dice.weighted(range(1, 11), [1, 1, 1, 2, 3, 4, 8, 12, 10, 7])
        praise = ["Lovely breakfast", "Friendly team", "Great location", None]
        comment = dice.choice(praise if rating > 6 else ["Noisy at night", "Slow wifi", "Cold breakfast"])
        posted = min(TODAY, booking.check_out_date + timedelta(dice.randint(0, 5)))
        db.add("reviews", booking.booking_id, rating, comment, posted)


def tickets(db, dice):
    for i, at in enumerate(sorted(dice.moment(dice.day()) for _ in range(900))):
        room, estimate = dice.choice(db.rows["rooms"]), dice.randint(20, 700)
        status = dice.weighted(["open", "in_progress", "closed"], [4, 3, 3] if (NOW - at).days < 30 else [1, 1, 70])
        engineer = None if status == "open" and dice.chance(0.5) else room.hotel_id + dice.choice([0, 6])
        issue = dice.choice(["plumbing", "electrical", "heating", "furniture", "door_lock"])
        priority = dice.weighted(["low", "medium", "high", "urgent"], [4, 5, 3, 1.5])
        cost = closed = None
        if status == "closed":
            cost = round(estimate * dice.uniform(0.6, 1.3), 2)
            closed = min(at + timedelta(hours=dice.randint(2, 150)), NOW - timedelta(minutes=1))
        about = f"MT-{1001 + i}", room.room_id, engineer, issue, priority, status
        db.add("maintenance_tickets", *about, estimate, cost, at, closed)
