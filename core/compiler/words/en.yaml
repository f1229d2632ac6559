# The grammar's own English words, by role. See zh.yaml for how to read this file.
soft:
  along follow pronoun: and his, and her, and its
  along pronoun plural: and their
  filler: >-
    a, an, the, please, pls, plz, kindly, thanks, thank you, thx, ty, cheers, hi, hey, hello, yo, um, uh, hmm, er, oh, well, so, ok, okay, alright, right now,
    bot, quick, quickly, quick question, quick one, real quick, asap, just, simply, actually, really, basically, roughly, approximately, again,
    can you, could you, would you, will you, can i, could i, may i, can we, could we, can, could, would, should, will, shall, might, must, you, your,
    i want, i need, i would like, i'd like, id like, i wanna, i'm looking for, i am looking for, i was wondering, i wonder, do you know, let me, let me know, let's, lets, want, need, like to,
    me, for me, us, we, we've, we're, our, ours, the company, company wide, company-wide, companywide, across the company, whole company, in the system, in the database, on file, on record, database, system, table,
    tell, give, get, got, gets, getting, gotten, see, know, check, look, look at, look up, lookup, take a look, view, return, fetch, grab, bring, bring up, provide, provided, report, compute, calculate, work out, figure out, find out, determine, run, help, output,
    do, does, did, done, doing, be, been, being, there, there's, here, it's, that's, thats, theres, that've, who've, they're, theyre, now, currently, current, presently, at the moment, at present, still, already, yet, up, out, down, off, over all, overall,
    on, into, onto, as, about, regarding, concerning, via, through, using, use, uses, used, across, around, during, throughout, upon, towards,
    data, info, information, figure, figures, numbers for, stats, statistics, result, results, value, values, situation, related, related to, relating to, relevant, associated, associated with, corresponding, corresponding to, respective, linked to, tied to, attached to,
    make, makes, made, making, take, takes, took, taken, taking, put, place, placed, places, placing, go, goes, went, gone, going, come, comes, came, coming, come in, came in, coming in, bring in, brought in, brought,
    receive, receives, received, generate, generated, generates, produce, produced, produces, raise, raised, file, filed, log, logged, recorded, enter, entered, submit, submitted, set, given, gave, gives,
    belong, belongs, belonging, belong to, belongs to, located, based, situated, live, lives, living, lived, work, works, working, worked, exist, exists, existing, available in, listed, offer, offers, offered, offering,
    hold, holds, held, holding, carry, carries, own, owns, cover, covers, covered, involve, involves, involved, involving, appear, appears, happen, happened, occur, occurred, cause, caused, contribute, contributed,
    spend, spent, spends, left, remaining, sitting, marked, classified, considered, play, plays, playing, played, attend, attended, speak, speaks, spoken, serve, serves, served, supply, supplied, supplies, buy, buys, bought, sell, sells, sold,
    some, any, anything, any kind of, one of, someone, someone else, somebody, something, else, particular, specific, certain, individual, actual, kind of, ones, one, single, a single, at all, such, very, 's, ', s,
    tier, class, issue, issues, problem, problems, worth, worth of, to us, with us, from us, if any, if possible, when you can, go ahead and, directly, entire, whole, full, manage, manages, managed, managing, handle, handles, handled, host, hosts, hosted, operate, operates, operated, support, supports, supported, employ, employs, employed, correspond, corresponds, correspond to, become, became, end up, ended up, ends up, showed, shown, shows, showing, features, featuring, in the world, world, teach, teaches, taught, maintain, maintains, keep, keeps, kept, stored, doing, perform, performed, performs, achieve, achieved, earn, earned, earns, incur, incurred, assigned, assigned to, the results, combination, as a whole, level of, of origin, pulled in, racked up, ran, running, land, landed, write, wrote, issued, member of, members of, part of, working on, worked on, work for us, works for us, working for us, where possible, us know, lot of, exactly what, any chance, do we have, have we got, we have, breakdown for me, stand at, come to, came to, amount to, amounted to, u, ur, ya, gimme, lemme, wanna, gonna, pls pull, tks, thnx, ta, mate, team question, morning, sup, btw, fyi, like, kinda, yeah, yes, yep, nah, ah, hm, need to know, need to see, want to see, want to know, curious, wondering, remind me, tho, though, these days, nowadays, at this point, as of now, as of today, by the way, selling, umm, ummm, uhh, uhm, hmmm, hiya, heya, howdy, r, plzz, okie, right, cool, great, lol, ahh, eh, erm, hey there, hi there, hi team, good morning, good afternoon, afternoon, much appreciated, thanks a lot, many thanks, thanks in advance, ones, sorry to bug you, sorry to bother, sorry to bother you, sorry to disturb, sorry to disturb you, sorry to trouble you, when you get a chance, when you have a sec, when you get a sec, one more thing, one more, out of curiosity, just curious, just checking, no rush, urgent request, if you can, if you could, do you have, any idea, i need to know, help me, mind, would you mind, appreciate it, for us, run me, run the numbers on, give us, tell us, hey bot, folks, guys, filled in, filled out, filled, specified, asks, is asking, wants to know, wants to see, written, because of, due to, anymore, any more, on the payroll, on staff, on the books, expecting, used to be, does it take, does it take us, did it take, did it take us, opened, because, for being, sent in, send in, put in, took place, take place, taken place, taking place, do we track, we track, result in, resulted in, end in
  list: >-
    list, lists, list out, list of, listing, show, show me, display, find, search, search for, pull, pull up, pull out, identify, enumerate, print, details, detail, full details, are there, is there, are there any, is there any
  list thing: records, record, rows, entries, entry, items, things, transactions
  which: which, what, what's, whats, what're, which ones, which one, what kind of, what kinds of
  figure_wanted: how is, how are, how's, hows, how was, how were, how did, how big, how large, how high, looking, look like, performance of
  of: of
  is: is, are, was, were, equals, equal, equal to, equals to, named, called, titled, am, as, r, 're
  has: has, have, had, having, with, whose, where, has got, have got, 've
  that: that, who, which, whom, whose, where, when, in which, for which
  and: and, &, as well as, plus, along with, together with
  also: but, also, and also, yet, while, though, as well, too
  all: all, all of, all the, everything, everyone, everybody
  within: among, amongst, out of, within
  at: in, at, for, on
  from: from, between
  to: to, through, thru, ~, -, —, –
  classifier: times, time
  classifier pieces: units, unit, pieces, pcs, copies
  measure_unit: yuan, rmb, cny, dollars, dollar, usd, euros, eur, pounds, bucks, years old, year old, stars, star, points, kg, km, miles, hours, minutes, sqm, square meters, nights, credits
  summary: summary, summarize, summarise, summary of, tally, aggregate, roll up, rollup
  ever: ever, all time, all-time, of all time, historically, in history, so far, to date, lifetime, before, previously
  function=sum: total, totals, in total, sum, sum of, sum up, summed, totalled, totaled, totalling, totaling, combined, altogether, all together, add up, added up, add up to, grand total, cumulative, together, in all
  follow: what about, how about, and what about, and for, and in, same, same for, same thing, same thing for, same but, do the same, now, then, instead, what of, and now
  narrow: only, just, just the, only the, of those, of these, of them, among them, among those, among these, out of those, filter to, narrow to, narrow it to, narrow down to, limit to, limit it to, keep only, restrict to, filter by
  correct: sorry, no wait, oops, i meant, i mean, my bad, correction, wait, scratch that, rather
  fresh: different question, new question, another question, unrelated, by the way, btw, separately, on another note, moving on, switching gears, new topic, anyway, different thing, different topic, something different, something else entirely, another thing, on a different note, change of topic, change of subject, changing topic, changing the subject, switching topics, next question, new subject, other question, separate question, unrelated question, different subject
  along: and their, and its, with their, with its, along with their, include, including, include their, also show, add the, and his, and her
  this: this, that
  their: their, its, his, her, they, it
  how: how
words:
  contains=anywhere lacking: does not contain, doesn't contain, not containing, do not contain
  including: including, include, incl, counting, inclusive of, included
  soon: soon, coming up, upcoming, forthcoming, future, shortly, imminent, imminently
  twice: twice, exactly twice
  once: only one, just one, only had one, only have one, only has one, only made one, only placed one, once, just once, only once, exactly once
  beyond: median, mode, variance, standard deviation, percentile, consecutive, in a row, correlation, moving average, running total, retention, weekdays, business days
  how_many: how many
  how_much: how much, how much money, how much cash
  money: money, amount, amounts, total amount, total value, dollar value, value, worth, spend, spending
  how_long: how long, how many days, days to, time to, number of days, duration, turnaround, turnaround time, days between, days from, length of time, length, how much time, time spent, total time
  when: when, what date, which date, what day, what time, date, dates
  where: where
  why: why, how come
  state: where are we with, where do we stand on, progress
  who: who, whom, whose, who's, whos, which person, which people
  me: my, i, mine, i've, i'm, myself, my own, to me, by me
  my_unit: my team, our team, my department, our department, my dept, our dept, my group, our group
  function=count: count, counts, number, numbers, number of, numbers of, no. of, num of, count of, total number of, total count, volume, volume of, frequency
  function=avg: average, avg, mean, on average, averaged, typical
  average_by=day: daily average, average daily
  average_by=week: weekly average, average weekly
  average_by=month: monthly average, average monthly
  average_by=quarter: quarterly average, average quarterly
  average_by=year: yearly average, annual average
  distinct: distinct, different, unique, separate, various
  single: single, individual, one time, one-time, one-off, at once, at one time, in one go
  each: each, every, per, for each, for every, in each, of each, by each, each of
  by: by, (by, going by, according to, based on, in terms of, by way of
  grouped: group, grouped, grouping, breakdown, break down, broken down, broken out, break out, break it down, break that down, break this down, split, split up, distribution, mix, wise, segmented
  respectively: respectively, separately, side by side, apiece
  unit=day: day, days, date
  unit=week: week, weeks
  unit=month: month, months
  unit=quarter: quarter, quarters
  unit=year: year, years
  each unit=day: daily, day by day
  each unit=week: weekly, week by week
  each unit=month: monthly, month by month
  each unit=quarter: quarterly, quarter by quarter
  each unit=year: yearly, annually, year by year
  trend: trend, trends, over time, trending
  cmp=>: over, above, more than, greater than, higher than, larger than, bigger than, longer than, later than, exceeding, exceed, exceeds, exceeded, in excess of, north of, beyond, after, >
  cmp=>=: at least, no less than, not less than, no fewer than, not fewer than, not lower than, a minimum of, greater than or equal to, reached, since, >=, ≥
  cmp=<: ahead of, under, below, less than, fewer than, lower than, smaller than, shorter than, earlier than, before, prior to, <
  cmp=<=: at most, no more than, not more than, up to, not exceeding, not higher than, no higher than, no greater than, not greater than, a maximum of, less than or equal to, <=, ≤
  cmp==: exactly, precisely, only, =
  cmp=!=: not equal to, !=, <>
  cmp_after=>=: or more, or above, or higher, or greater, and above, and up, and over, or over, plus, +, or older, or longer, or later, or better
  cmp_after=<=: or less, or fewer, or below, or lower, and below, and under, or under, or younger, or earlier, or worse
  between: between
  than: than
  more=>: more, higher, greater, larger, bigger, longer, later
  more=<: less, fewer, lower, smaller, shorter, earlier
  several: multiple, several, repeat, more than once, more than a single, twice or more
  past_due: past, past their, past its, past the, missed their
  most=desc: most, highest, largest, biggest, greatest, best, maximum, max, maximal, longest, peak, leading, strongest, busiest, most common, most popular, most frequent, most frequently, most often, most commonly, most active, bestselling, best performing, top performing, fastest, most highly, most used, quickest
  most=asc: least, lowest, smallest, fewest, worst, minimum, min, minimal, shortest, weakest, least common, least popular, least frequent, rarest, worst performing, slowest
  top=desc: top
  top=asc: bottom
  newest=desc: latest, newest, most recent, most recently, last
  newest=asc: next, earliest, oldest, first, soonest
  sort: sort, sorted, sorting, order by, ordered by, in order of, in the order of, arrange, arranged, sort by, sorted by, order them by, order it by, order the results by, order results by, order the result by, sort them by, sort it by, sort the results by
  sort ranking: rank, ranked, ranking, rankings, leaderboard, league table
  direction=desc: descending, desc, descending order, descendingly, in descending order, decreasing, decreasing order, high to low, highest to lowest, highest first, largest first, biggest first, largest to smallest, biggest to smallest, most to least, most to fewest, newest first, latest first, most recent first, newest to oldest, reverse, reverse order, reversed, old to young, from old to young, from high to low, from highest to lowest, from largest to smallest, from most to least, from newest to oldest, most first, highest on top, best first, best to worst, longest first, latest to earliest
  direction=asc: ascending, asc, ascending order, in ascending order, increasing, increasing order, low to high, lowest to highest, lowest first, smallest first, smallest to largest, least to most, oldest first, earliest first, oldest to newest, chronologically, chronological order, from low to high, from lowest to highest, from smallest to largest, from oldest to newest, fewest first, worst first, worst to best, cheapest first, shortest first, earliest to latest, soonest first
  alphabetical: alphabetical, alphabetically, alphabetical order, alphabetic order, lexicographical order, lexicographic order, a to z, a-z
  share: share, shares, percentage, percent, proportion, fraction, portion, ratio, rate, pct, %, what percent, how much of
  takes_up: account for, accounts for, accounted for, make up, makes up, made up
  compare=year: yoy, year over year, year-over-year, year on year, year-on-year, same period last year, same time last year, a year earlier, a year before, same month last year, same quarter last year
  compare=previous: mom, qoq, wow, month over month, month-over-month, month on month, month-on-month, quarter over quarter, quarter-over-quarter, quarter on quarter, week over week, week-over-week, week on week, the month before, the week before, the quarter before, the year before, the day before, previous period, prior period, the period before
  versus: vs, vs., versus, compare, compared, compared to, compared with, comparison, comparing, against, relative to, up or down, higher or lower, more or less
  growth: growth, growth rate, grow, grew, grown, change, changed, increase, increased, decrease, decreased, decline, declined, drop, dropped, rise, rose
  growth relative: growth, growth rate
  growth decline: decrease, decreased, decline, declined, drop, dropped, fell
  gap less: how much less, how many fewer
  gap: difference, gap, difference between, how much more, how many more, how much less, how many fewer
  sign=-: minus
  sign=*: multiplied by, *, ×
  sign=/: divided by
  "not": non, non-
  exclude: except, except for, excluding, exclude, excluded, other than, apart from, aside from, besides, outside, outside of, not including, not counting, leave out, leaving out, ignoring, ignore, minus the, filter out, take out, but not, skip, drop the, remove the
  exclude_after: excluded, left out
  others: other, others, the rest, rest of
  "no": >-
    no, not, no longer, without, none, neither, don't, doesn't, didn't, haven't, hasn't, hadn't, isn't, aren't, wasn't, weren't, won't, dont, doesnt, didnt, havent, hasnt, isnt, arent, wasnt, werent,
    nobody, no one, nothing, lacking, lack, lacks, missing, zero, yet to
  no ever: never
  or: or, nor, and/or, /
  either: either
  both: both, shared by
  empty: empty, blank, null, missing, unset, unknown, not set, not filled in, waiting for a, waiting for an, waiting on a, waiting on an, awaiting a, awaiting an
  contains=anywhere: contain, contains, containing, mention, mentions, mentioning, including, includes, include, like, matching, with the word, the word, the substring, substring, the letter, says, saying
  contains=start: start with, starts with, starting with, begin with, begins with, beginning with
  contains=end: end with, ends with, ending with, ending in, ends in
  any: any, regardless of, whatever, no matter the, drop the filter on, remove the filter on
  pronoun: he, she, him, it, his, her, its, that one, this one
  pronoun plural: they, them, their, those, these, those ones, these ones, the above
  omit: hide
  ungrouped: ungrouped
  reversed: the other way round
  along columns: with the columns
  unscoped: for everyone everywhere
  replace: make it, make that, switch to, swap to, change to, change it to, change that to, try, do it for
  update: change, update, set, edit, modify, mark, make, move, bump, raise, lower, upgrade, downgrade, promote, demote, adjust, extend, push, postpone, correct, rename, switch, increase, reduce
  update handing: transfer, reassign, assign, hand over, hand, move, give
  delete: delete, remove, erase, purge, get rid of, clean up
  wipe: truncate, wipe, wipe out, drop table, drop database, clear out, empty the, clear all
  insert: add, create, insert, register, log, record, enter, new, book
  send=chat: send, forward, share with, message, notify, remind, ping, dm, cc, send over, send a copy
  send=mail: email, e-mail, mail, by email, via email, by mail
  mailbox: inbox, mailbox, email
  chart=pie: pie, pie chart, piechart, donut chart, pie graph
  chart=bar: bar chart, bar graph, bars, column chart, barchart, histogram, bar
  chart=line: line chart, line graph, linechart, trend line, line plot
  chart=any: chart, graph, plot, visualize, visualise
  drawing: draw
  export=xlsx: excel, xlsx, xls, spreadsheet, excel file, excel sheet, excel spreadsheet
  export=csv: csv, csv file
  export=any: export, exported, download, dump
  table: format
  emphasis=red: highlight, highlighted, highlighting, in red, mark in red
  emphasis=bold: bold, in bold
  emphasis=top: pin, pinned, on top, at the top
  then: then, and then, and tell me, and show me, and show, and give me, followed by
  if: if
talk:
  why: why, explain, explain that, how did you get that, how did you get this, show the sql, show sql, sql, how was this calculated
  help: help, what can i ask, what can i ask you, what can you do, how do i use this, how does this work, examples
  thanks: thanks, thank you, thx, ok, okay, great, got it, cool, nice, perfect, great thanks, ok thanks
  hello: hi, hello, hey, good morning, good afternoon
examples: ["{entity} {amount} by month this year", "{entity} count by {coded}", "{entity} count"]
nouns:
  also_counting: how much
  coming_to: add up, add up to, total, sum
  sum_of_money: payment, sale, expense, refund, donation, charge, fee, bonus, fine, deposit
  origin: origin, departure, pickup
  destination: destination, arrival, drop
  roughly: about, around, roughly, approximately
  solely: only
  spending_done: paid, settled, shipped, sent, booked, ordered, purchased
  of_time: before, after, since, prior to, earlier than, later than
  stock: stock, inventory, on hand
  threshold: minimum, min, safety, reorder, maximum, max
  none_left: out of stock, sold out
  rate: rate
  doing: did, do, does
  those: those, these, them
  pointing: this, that, these, those
  article: the, a, an
  foretelling: will, gonna, going
  answering_to: report to, reports to, reporting to, work for, works for
  of_one: biggest, largest, smallest
  relaying: asks, is asking, wants to know, wants to see
  given: rating, score, grade, discount
  due: due, due back, due for return, expiring, expire, falling due
  waiting_prefix: pending, awaiting, waiting for
  not_yet_prefix: pending, awaiting, waiting for, waiting on, waiting
  auxiliary: does, will, need, want, like, give, tell, know, look, make, take, come, there, here, just, some, well, very, right, great, check, return, view, report, help, live, work, works, your, they, could, would, should
  requesting: check, return, view, report, help, look, give, tell, make, take, need, want, like, just, does, will, your
  inverting: do, does, did, have, has, had, are, is, were, was
  subject_pronoun: he, she, they, it
  not_a_person: it, its
  first_of_a_list: 1st
  how_often: count
  feeling: thanks, thank you, thx, cheers, great, cool, wow, lol, thanks a lot, many thanks, much appreciated
  scene: meeting, seeing, visiting, calling, preparing, prepping, call with, lunch with, catching up, one-on-one, presenting, just called, just rang, reviewing
  which_of: which
  pausing: hold on, hang on, one sec, one moment, brb, give me a sec, give me a minute, be right back
  likewise: too, as well
  last_of_a_list: last
  prose: summary, description, note, comment, remark
  elliptical: what about, how about, same for
  ourselves: the company
  flag: flag
  spending: spend, claim, pay, sell, buy, bill, earn, owe, donate, invoice, charge, order, purchase, expense, refund, collect, deposit, borrow, cost
  total_prefix: total
  level: level, tier, grade
  spanning: over
  in_charge: assigned, assigned to, allocated to, in charge of, responsible for, looks after, look after, looking after, handling
  headcount: headcount, head count
  undoing: un, non-, non
  ending: end, ended, finish, complete, completed, resolved, closed, checkout, out, returned, delivered, discharge
  counting_prefix: number of, count of, num of, no of
  which_day: which day, what day, which date, what date, date
  reporting: report to, reports to, reporting to, direct reports, works for, work for, works under
  currency: yuan, rmb, cny, dollars, dollar, usd, euros, eur, pounds, bucks
  plain_prefix: current, total, actual
  of_quantity: volume
  birth: birth, dob, birthday, age, born
  any_person: people, person, anyone, everyone, everybody
  not_additive: price, rate, ratio, age, discount, rating, score, grade, level, rank, year, percent, percentage, share, height, weight, temperature, expectancy, floor, gpa, code, id, term, terms
  total: total, subtotal, amount
  standing: limit, salary, fee, rent, wage
  price: price
  quantity: quantity, qty, units
  place: city, address, location, region, country, district
  status: status, stage
  name: name, title
  identifier: id
  year: year
  person: employee, user, staff, person, student, teacher, member, customer, patient, doctor, driver, agent, author, guest, visitor, player, worker, tenant, client, instructor, technician, manager, owner, consultant, candidate, applicant, recruiter, adviser, advisor, nurse, engineer, trainer, coach, volunteer, donor, lawyer, attorney, therapist, passenger, resident
  staff: employee, staff, user, consultant, recruiter
  plain_tail: amount, count, name, number, value, total, code, description, details
  time_suffix: date, time, at, on
  doer_suffix: by
  document_suffix: record, records, info, log, logs, entry, entries, note
  created: new, added, created, joined, signed up, onboarded
  flag_prefix: is, has
  settled_prefix: paid, amount paid
  undone_prefix: unpaid
  owed: outstanding, owed, owe, balance due, unpaid, outstanding balance
  value_suffix: department, team, city
  irregular_plural: people, children, men, women, staff
  in_minutes: minutes, mins
  in_hours: hours, hrs
  in_days: days
  in_months: months
  in_years: years, age
  age: age
  age_unit: old
  rating: rating, score, stars
  rating_unit: star, point
  area: area, size
  area_unit: sqm, meters
  superlative: most
  comparative: more
  row_question: list, which
  # Function words that single rules look for.
  past_auxiliary: did, have, has
  trailing_each: each, for each, of each, in each
  who_is: who's, whos
  passive: been
  extreme: max, min, maximum, minimum
  of_number: most, fewest, least
  of_degree: most, least
  much_ending: most
  speed_ending: fastest
  hither: me
  light_verb: came, come, comes, went, get, got, do, does, did
  resulting: as
  without_joint: mark, make
  included: included
  set_aside: cancelled, canceled, void, voided, inactive, closed, archived, refunded, rejected, discontinued, returned
  going_by: (by, going by, based on
  foremost: first
  attached: "on, in, against"
  stand_in: ones
  perfect: have, has, who, who have, that have
  plain_state: available, open
  buying: pay, pay for, paid for
  paid_once: purchase, acquisition
  by_the_period: hourly, daily, nightly, weekly
  approaching: coming up
  settling: paid, pay, unpaid
  grand_total: total value, total amount
  lapsing: expiry, expiration, expires
  this_moment: now, right now, currently, at the moment, at present
  optional: request, note, comment, remark, discount, attachment, allergy, coupon, child, kid, pet
  of_merit: best, worst
  verdict: review, feedback, survey, evaluation, appraisal
  tallied: hours, units, quantity, pieces
  opposite_prefix: non
  behind: late, running late, behind schedule
  allowed: budget, budgeted, estimate, estimated, planned
  incurred: actual, spent, spend, final
  overrun: over, above, exceeded
  underrun: under, below
  allowance: budget, estimate, their budget, their estimate, the budget, the estimate, its budget
  no_later: within
  of_ratings: rate, rated, rating, ratings
  coming_next: next
  gone_last: last, most recent
  planned: confirmed, scheduled, booked, tentative, planned, upcoming, reserved
  returning: repeat
  reason: reason, cause
  later_than: after, from, of
  sooner_than: before, prior to, ahead of
  own_number: number, code, reference, id
  aged: old
  revenue: revenue, sales, turnover, takings
  sale: sales order, order, sale, booking, reservation
  called_off: cancelled, canceled, void, voided
  valuation: value, total value, worth
  priced_at: at
  login: user
  money_in: payment
  lines: items, lines, line items, entries
  earning: earn, spend
  arriving: came in, come in, coming in, brought in, bring in, receive, received
  also_a_field: make
  category: category, type, kind, class, family
  needing: need, needs, require, requires
  needed: required, needed
  periodic: hour hourly, day daily, night nightly, week weekly, month monthly, year yearly annual
  pricing: price, cost, rate, fee, charge, rent, pay
  eldest: oldest
  in_time_order: earliest first, oldest first, soonest first, newest first, latest first, most recent first, chronologically, chronological order, oldest to newest, newest to oldest
  by_occasions: most often, most frequently, most used, most commonly, busiest
  multiplying: times
  past_tense: did, was, were, had
  forthcoming: coming up, upcoming, forthcoming, future
  present: current
  employed: work, works, working, work for us, works for us, working for us, employ, employed, with us, on the payroll, on staff
  staying: active
  former: former, ex, past, inactive
  leaving: left, quit, resigned, left the company, left us
  leaving_day: leave, left, leaving, termination, terminated, exit, resignation, resigned
  fitting: hold, seat, fit, accommodate, sleep
  occupants: people, persons, guests, attendees, passengers, visitors, students
  hourly: hourly, per hour, an hour, per hr
  nightly: nightly, per night, a night
  having_prefix: contains
  free_of: "{} free"
  line_verbs: ordered
  # Each noun, then the states that it counts.
  state_nouns: >-
    cancellation cancelled, completion completed, approval approved, rejection rejected, failure failed, resolution resolved,
    conversion converted, acceptance accepted, suspension suspended, escalation escalated, withdrawal withdrawn, renewal renewed,
    refund refunded, return returned, win won, loss lost, pass passed, churn churned, denial denied, delay delayed, dispute disputed,
    absence absent, success successful, default defaulted, attendance attended, confirmation confirmed, termination terminated
  # Soft words that stop being so in certain places.
  linking: be, get
  to_come: to, coming, going, gonna
  obliged: should, must
  wished: need, will, shall, might, can, being
  infinitive: to
  lately: just
  formerly: used to be, previously
  horizons: "{} in the next 7 days, {} in the next 30 days, {} in the next 90 days"
  horizons_back: "{} today, {} in the last 7 days, {} in the last 30 days"
  describing: left, gone, remaining, hold, issue, issues, problem, problems, quick, great, filled, taken, handled, assigned
  ongoing: current, currently, still, presently
  last_day: end, expiry, expiration, leave, termination, exit
  idiom: on hold, running low, run low, runs low, running short, running late, running behind, on track, on the way
  particle: up, down, out, off
  repeating: again
  counting: one, a single, lot of
  covering: only, all, all the
  completing: full
  forbidding: don't, dont, not, never
  every: every
  nearby: around, out of
  likening: like, same
  as_word: as
  latest: last, latest
  indefinite: a, an, one, one of, some, a single, certain
  still_to_go: in, within
  deadline: due, deadline
  unfinished: open, unfinished
  unsettled: unpaid, outstanding
  settlement: paid, settled
  in_part: partial, partially, part, partly, unpaid
  belated: late, past the due date, past their due date, past the deadline
  punctual: on time
  overdue: overdue, past due, past their due date, past the due date, past its due date, past their deadline, past the deadline
  fulfilled: paid, paid in full, fully paid, settled, closed, done, complete, completed, finished, resolved, returned, delivered, received, fulfilled
  over_with: paid, paid in full, fully paid, settled, closed, done, complete, completed, finished, resolved, returned, delivered, received, fulfilled, void, voided, cancelled, canceled, written off, refunded, credited, rejected, waived, draft, archived, shipped, lost, uncollectible
  fulfilment: paid, settled, closed, completed, completion, finished, resolved, returned, delivered, received
  opinion: rating, satisfaction, csat, stars
  speed: fastest, quickest, slowest
  unit_tail: minutes, mins, hours, hrs, days, seconds, secs, percent, pct, usd, eur, gbp, kg, km, miles, lbs, sqft, sqm, weeks, months
  time_tail: time, period, duration
  per_word: per, a, an
  mishap: failure, fail, error, decline, rejection, reject, denial, return, cancellation, cancel, delay
  cause: reason
  switched_on: enabled, switched on, turned on
  switched_off: off, disabled, switched off, turned off
  busy_with: doing, i'm doing, we're doing, i am doing, working on, i'm working on, i am working on, we're working on, preparing, i'm preparing, prepping, i'm prepping, putting together, i'm putting together, writing, i'm writing, planning, i'm planning, we're planning, getting ready, i'm getting ready, cleaning up, i'm cleaning up, tidying up, i'm building, i'm updating, heading into
  for_an_occasion: for the, for my, for our, for a, for an, ahead of the, ahead of my, ahead of our, before the, before my, it's for the, it's for a, this is for the, need it for the, need this for the, i need it for the, i need this for the
  occasion_noun: meeting, report, audit, auditors, review, deck, slides, slide, presentation, call, invite, invitation, newsletter, campaign, board, pack, mailing, mailshot, mailer, cleanup, clean-up, standup, stand-up, huddle, qbr, offsite, forecast, write-up, briefing, email blast, outreach, agenda, handover, boss
  passing_on: is asking, are asking, is asking for, are asking for, wants to know, want to know, wants to see, needs to know, asked me, asked for, asked me for, just asked, wants, needs
  counterpart: customer
  asking_when: when
  percent_unit: percent, %
  came_in: received, receive, collected, collect, came in, come in, brought in, paid, pay
  fell_through: failed, bounced, declined
  went_through: succeeded, successful, success, completed, cleared, settled, captured, paid, received
  also_initials: us, it
  in_weeks: weeks
  numbered: round, floor, grade, level, tier, attempt, semester, stage, phase, step, shift
  how_long_so_far: longest
  lasting: been, waiting
  closing: closed, close, decided, decision
  final_state: filled, cancelled, canceled, won, lost, rejected, declined, denied, approved, withdrawn, completed, resolved, settled, dismissed, closed, close, done
  payment_verb: paid
  any_date: date
  phone_word: phone, phone number, telephone, contact number
  workforce: employees, staff
  file_lead: as, to, in, into, an, a
  first_ordinal: first
  percent_word: percent, pct, percentage, %, rate
  collecting: collected
  ourselves_asking: we
  finishing: resolved, completed, completion, finished
  still_open: unpaid, unresolved, unsettled, unfinished, uncompleted
  with_their: and their, with their, along with their, include their
  accrued: balance, debt, arrears
  averaging: on average
irregular:
  person: people
  child: children
  man: men
  woman: women
  sell: sold
  buy: bought
  pay: paid
  spend: spent
  send: sent
  lend: lent
  lose: lost
  win: won
  write: wrote, written
  teach: taught
  build: built
  hold: held
  drive: drove, driven
  fly: flew, flown
  speak: spoke, spoken
  begin: began, begun
  lead: led
  run: ran
  see: saw, seen
  meet: met
  cancel: cancelled, canceled
  withdraw: withdrew, withdrawn
  freeze: froze, frozen
  choose: chose, chosen
  steal: stole, stolen
  break: broke
  forgive: forgave, forgiven
  overdraw: overdrew, overdrawn
  repay: repaid
  rebuild: rebuilt
