CREATE TABLE Club ( -- Fitness clubs
 clubId INTEGER PRIMARY KEY,
 clubName TEXT, -- Club name
 city TEXT, -- City
 floorArea INTEGER, -- Floor area in square metres
 hasPool BOOLEAN, -- Whether the club has a pool
 openedOn DATE -- Opening date
);
CREATE TABLE MembershipPlan ( -- Membership plans
 planId INTEGER PRIMARY KEY,
 planName TEXT, -- Plan name
 monthlyFee DECIMAL(8,2), -- Monthly fee
 minTermMonths INTEGER -- Minimum term in months
);
CREATE TABLE Member ( -- Gym members
 memberId INTEGER PRIMARY KEY,
 memberNo TEXT, -- Membership number
 fullName TEXT, -- Member name
 emailAddress TEXT, -- Email
 age INTEGER, -- Age in years
 homeClubId INTEGER REFERENCES Club(clubId), -- Home club
 planId INTEGER REFERENCES MembershipPlan(planId), -- Current plan
 memberStatus CHAR(1), -- Status: A = active, F = frozen, C = cancelled
 joinDate DATE, -- Date joined
 renewalDate DATE, -- Next renewal date
 isDeleted BOOLEAN -- 1 if the record was deleted
);
CREATE TABLE Trainer ( -- Trainers
 trainerId INTEGER PRIMARY KEY,
 trainerName TEXT, -- Trainer name
 clubId INTEGER REFERENCES Club(clubId), -- Club
 employmentType INTEGER, -- 1 = full-time, 2 = part-time, 3 = freelance
 hourlyRate DECIMAL(6,2), -- Hourly rate
 hiredOn DATE -- Hire date
);
CREATE TABLE CheckIn ( -- Member check-ins (visits)
 checkInId INTEGER PRIMARY KEY,
 memberId INTEGER REFERENCES Member(memberId), -- Member
 clubId INTEGER REFERENCES Club(clubId), -- Club visited
 checkedInAt DATETIME, -- Check-in time
 durationMinutes INTEGER -- Length of the visit in minutes
);
CREATE TABLE GroupClass ( -- Scheduled group classes
 classId INTEGER PRIMARY KEY,
 classCode TEXT, -- Class number
 classType TEXT, -- Type of class
 trainerId INTEGER REFERENCES Trainer(trainerId), -- Trainer who teaches it
 clubId INTEGER REFERENCES Club(clubId), -- Club
 capacity INTEGER, -- Number of places
 classDate DATE -- Date of the class
);
CREATE TABLE ClassBooking ( -- Class bookings
 bookingId INTEGER PRIMARY KEY,
 classId INTEGER, -- Class booked
 memberId INTEGER, -- Member who booked
 bookingStatus INTEGER, -- Status (0: reserved, 1: attended, 2: no-show, 3: cancelled)
 bookedVia TEXT, -- Booking channel
 rating INTEGER, -- Rating from 1 to 5, if given
 bookingDate DATE -- Booking date
);
CREATE TABLE Payment ( -- Payments by members
 paymentId INTEGER PRIMARY KEY,
 receiptNo TEXT, -- Receipt number
 memberId INTEGER REFERENCES Member(memberId), -- Member
 paymentType CHAR(2), -- Type: MF = membership fee, PT = personal training, LK = locker rental, MD = merchandise
 paymentMethod TEXT, -- Payment method
 amount DECIMAL(8,2), -- Amount paid
 paidOn DATE -- Payment date
);
CREATE TABLE Equipment ( -- Gym equipment
 equipmentId INTEGER PRIMARY KEY,
 assetTag TEXT, -- Asset tag
 equipmentType TEXT, -- Type of equipment
 clubId INTEGER REFERENCES Club(clubId), -- Club
 purchasePrice DECIMAL(8,2), -- Purchase price
 isOutOfOrder BOOLEAN, -- Whether it is out of order
 lastServicedOn DATE -- Last service date; empty if never serviced
);
