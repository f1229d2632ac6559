-- Shorthand for the gold queries. Fenfu never sees these views.

CREATE TEMP VIEW clubs AS
  SELECT clubName label, city, floorArea area, hasPool pool, openedOn day
  FROM Club;

CREATE TEMP VIEW plans AS
  SELECT planName label, monthlyFee fee, minTermMonths term
  FROM MembershipPlan;

CREATE TEMP VIEW members AS
  SELECT memberId id, memberNo no, fullName label, emailAddress email, age, clubName club, city, planName plan_name, monthlyFee fee, memberStatus status, joinDate day, renewalDate renewal
  FROM Member
  JOIN Club ON clubId=homeClubId
  JOIN MembershipPlan USING(planId)
  WHERE NOT isDeleted;

CREATE TEMP VIEW trainers AS
  SELECT trainerId id, trainerName label, clubName club, city, employmentType kind, hourlyRate rate, hiredOn day
  FROM Trainer
  JOIN Club USING(clubId);

CREATE TEMP VIEW visits AS
  SELECT memberId member_key, fullName member, planName plan_name, age, clubName club, city, checkedInAt day, durationMinutes minutes
  FROM CheckIn
  JOIN Club USING(clubId)
  JOIN Member USING(memberId)
  JOIN MembershipPlan USING(planId);

CREATE TEMP VIEW classes AS
  SELECT classId id, classCode label, classType kind, trainerId trainer_key, trainerName trainer, clubName club, city, capacity places, classDate day
  FROM GroupClass
  JOIN Club USING(clubId)
  JOIN Trainer USING(trainerId);

CREATE TEMP VIEW bookings AS
  SELECT classId class_key, classCode class, classType kind, trainerName trainer, clubName club, memberId member_key, fullName member, bookingStatus status, bookedVia via, rating, bookingDate day
  FROM ClassBooking
  JOIN GroupClass USING(classId)
  JOIN Club USING(clubId)
  JOIN Trainer USING(trainerId)
  JOIN Member USING(memberId);

CREATE TEMP VIEW payments AS
  SELECT receiptNo label, memberId member_key, fullName member, planName plan_name, clubName club, city, paymentType kind, paymentMethod method, amount paid, paidOn day
  FROM Payment
  JOIN Member USING(memberId)
  JOIN Club ON clubId=homeClubId
  JOIN MembershipPlan USING(planId);

CREATE TEMP VIEW machines AS
  SELECT assetTag label, equipmentType kind, clubName club, purchasePrice price, isOutOfOrder broken, lastServicedOn day
  FROM Equipment
  JOIN Club USING(clubId);
