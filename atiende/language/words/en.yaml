# English. The format is explained in shared.yaml, and the tags in es.yaml.

short_for:
  you: u
  your: ur
  are: r
  with: w
  and: n
  tomorrow: tmrw, tmr, tmw, tmrow, tomoz, tomo, tomm, tommorow, tommorrow, tomoro, tomorow, tmro, tmrrw
  tonight: tonite
  night: nite
  today: tdy
  appointment: appt, apt, apmt
  reservation: rez, resy, resv
  please: plz, plss
  thanks: thx, ty, thnx, tysm, thanx, tks, thanku, thankyou, thnks, tx
  people: ppl
  next: nxt
  week: wk
  weekend: wknd
  available: avail
  because: bc, cuz, coz
  what: wat, wut
  about: abt
  afternoon: arvo, aft, aftn
  evening: eve, evng
  morning: morn
  instead: insted, instd
  possible: poss
  something: smth, sth
  probably: prolly, probs
  good: gd, gud
  messages: msgs, txts
  could: cld
  would: wld
  sorry: sry, soz
  though: tho

"yes": >-
  yeah, yea, yep, yup, yah, yeh, ye, y, yessir, aye, affirmative, yes (it|that) (is|does),
  yes i (do|would|am|will|can), (my|the) answer (|to that |to (the|your) question )is yes,
  yes is (my|the) answer, yh, yeap, yas, yus,
  yessum, yes (sir|ma'am), yeppers, uh huh, mhm
agree: >-
  sure(| thing), of course, absolutely, definitely, certainly, exactly, indeed, correct,
  perfect(|ly), agree(|d), deal, go (ahead|for it), (|let's )do (it|that), please do,
  (sounds|sound|looks|seems) (good|nice|great|fine|perfect|right|lovely|ok|okay|like a plan),
  (that's|it's|that is|it is|this is|that'll be|that'd be|would be|will be|should be|is) (|all |just |very )(right|fine|good|great|ok|okay|perfect|ideal|true|wonderful),
  works(| fine| well| great| for me), (will|would|should|that'll) (work|do), suits me,
  i'll take (it|that), (i'd|i would) (like|love) that, you got it, ya, great, wonderful, excellent,
  awesome, fantastic, approved, proceed, will do, (|yes )(that|it) will do, that'll do, makes sense,
  all good, (fine|good) (by|with|for) me, why not, for sure, by all means, spot on,
  (details|information|info)(| you have) (are|is|look|looks) (|all )(correct|right|good|fine),
  i want it,
  (sounds|looks|that's|it's) (grand|brill|brilliant|fab|ace|sweet|cool|awesome|amazing|excellent|fantastic|wonderful|spot on),
  grand, brill, fab, fabulous, amazing, superb, splendid, smashing, bang on, you bet, deffo, defo,
  def, go on then, (i'm|we're) (in|down), good to go, happy with that, that suits, okey dokey,
  okie dokie, righto, too easy, sorted, perf
ok: >-
  k, kk, alright, all right, right, fine, good, cool, nice, lovely, no (problem|worries|prob),
  sweet, brilliant, got it, i see, noted, understood, true, ace, bet, aight, ight, alrighty, okie,
  roger(| that), gotcha, fair enough, no dramas, that's (it|the one), facts, for real
confirm: >-
  confirm(|ed|ing),
  confirm(|ing) (both|them both|both of them|all)
"no": >-
  no, nah, naw, negative, no way, (absolutely|definitely|certainly|of course|rather|better) not,
  not (really|now|yet|right now|at (this time|the moment)|quite), wrong, incorrect, false, neither,
  none, (i don't|don't) think so, nuh uh, no can do, hell no, nay
"not": not, don't, do not, doesn't, isn't, won't, didn't, wouldn't, aren't, shouldn't, no need to
negation: never
maybe: >-
  maybe, perhaps, possibly, probably, might, i (think|guess|suppose|believe)(| so), (|it )depends,
  could be, either, i'm (good|fine|ok|okay), tentatively, hopefully, almost, kinda, sort of, jk,
  kidding
hesitate: >-
  not (|so |too |really )(sure|certain), unsure, (don't|do not) know, dunno, idk, no idea,
  let me (think|check|see|ask|look|confirm|get back), wait, hold on, hang on,
  (one|a) (sec|second please|moment), just a (second|minute), maybe later,
  (i'll|i will) (think|check|let you know|get back|confirm later),
  (need|have) to (think|check with), undecided, can't decide
drop: >-
  never mind, nevermind, nvm, forget (it|that|about it),
  (keep|leave) (it|that|them|my booking|my appointment|the booking|the reservation)(| as is| as it is),
  not interested, changed my mind, don't bother, skip it,
  (not|no longer) interested, forget (it|that|about it), changed my mind, never mind, nevermind,
  (|already )(booked|found|found one|found something|went|going|got one) (elsewhere|somewhere else),
  (|already )(booked|found|went) (|with |at |to )another place
more: >-
  (other|another|different|more) (time|times|day|days|date|dates|option|options|slot|slots),
  (anything|something|what) else, later, earlier, sooner, none of (those|these|them)(| work),
  show more, too (early|late|soon)

greeting: >-
  hi, hello, hiya, heya, howdy, yo, greetings, good (morning|afternoon|evening|day),
  (hi|hey|hello) there, how are (you|things)(| doing| today), how's it going, what's up, sup,
  i need help
thanks: >-
  thanks(| a lot| so much| again), thank you(| so much| very much), cheers,
  (|i )appreciate (it|that|(the|your) help), (|much )appreciated, grateful, goodbye, good night,
  see you(| then| soon| later| there), take care, talk (|to you )(later|soon),
  have a (good|great|nice) (day|one|night),
  (that's|that is|that'll be|that will be|that was) (all|everything)(| i need| i needed| for now),
  (thanks|thank you) for (|all )(your|the) (help|time|assistance), nothing else, see ya(| later),
  (really|so) (great|awesome|wonderful|helpful|kind),
  (|it was |it is |it's )(great|good|nice) (to see|to talk to|to speak with|talking to|chatting with) you(| again),
  ta, many thanks, thanks a (bunch|million|ton), much obliged, you're a (star|lifesaver), legend
preface: (|quick |a |one )question, one (|more )thing, excuse me, listen

book: >-
  book(|ing), reserve, schedule,
  (make|get|set up|set|arrange|create) (|me )(a|an|the) (appointment|reservation|booking),
  (put|pencil|sign|count|fit|squeeze|pencil) (me|us) (down|in|up), set (|it |me |something )up,
  lock it in, (save|hold) (me|us), enroll, register, sign up, (slot|get|pop|book) (me|us) in,
  (grab|snag|nab) (a|an) (slot|spot|appointment)
cancel: >-
  cancel(|ling|ing|lation), call (|it )off, unbook, (take|cross) (me|us) off, delete, remove, scrap,
  release, drop, (take|count) (me|us) out, pull out, (give|giving) up my (spot|place|slot)
move: >-
  reschedul(e|ing), rebook, postpone, move, change, switch, push(| back), shift, bump, swap, modify,
  amend, bring forward, (move|push|change|switch) (it|that|us|me)(| back| up), rearrang(e|ing),
  resched, (moving|changing|switching|pushing) (it|my), (bring|pull) it forward,
  (be|get) (moved|changed|pushed|switched|rescheduled)
weak: >-
  move, change, switch, push, shift, bump, swap, delete, remove, scrap, release, drop,
  cancellation, (save|hold) (me|us), schedule
want: >-
  want(|ed|s), wanna, need(|s|ed), (would|i'd|we'd|id) (like|love|prefer), prefer, looking (for|to),
  (can|could|may) (i|we) (get|have), get me, give me, interested in, hoping (to|for),
  i'll (have|take), any chance of, fancy, keen (for|on), could do with
unwanted: >-
  (don't|do not|won't|will not) (want|need|require|be needing), no longer (want|need|require)
visit: >-
  come(| in| by| over), stop by, drop by, attend, be seen, join, drop off,
  bring (it|her|him|them) in
absent: >-
  (can't|cannot|can not|won't|unable to|not able to|won't be able to|not going to|not gonna|can no longer|will not be able to|not going to be able to) (make it|make|come|attend|go|be there|be coming),
  not coming, (have to|going to|will) miss, (don't|do not) think (i|we) can (make it|come),
  (no longer|not) able to (make it|come), (not going to|not gonna) be able to (make it|come|go),
  won't be (in|around|attending),
  (have|need|going|gonna|got) to (bail|skip|back out|sit (it|this one) out), bail(|ing) on,
  (gotta|gonna) (bail|skip)
cannot: >-
  can't(| do), cannot(| do), (doesn't|does not|won't|don't|will not) (work|suit), no good,
  (i'm|am) (busy|not free|not available|unavailable), is (bad|out)
late: >-
  (running|be|i'm|we're|am|are|arrive|arriving) (|a bit |a little |a few minutes )(late|behind),
  (minutes|min|mins) late, late, stuck in traffic, on (my|our|the) way, delayed, omw, be there in,
  held up, (running|bit|little) behind, (caught|sitting) in traffic
status: >-
  (i'll|we'll|will) be there, my (bookings|appointments|reservations|classes),
  what do i have(| booked), (am i|are we) (|still )(booked|confirmed|on), still on,
  (i'm|i am|we're|we are) (|still |definitely )(coming|attending), (i'll|we'll|i will) attend,
  (i'll|we'll|i will|we will) (definitely|still) be there,
  (what|which|how many) (bookings|appointments|reservations|classes) (do i have|have i got)
every: all, everything, both
another: another, also, too, as well, one more

booking: >-
  appointment(|s), reservation(|s), booking(|s), class(|es), lesson(|s), session(|s), table, visit,
  consult(|ation), service, meeting(|s), spot, seat,
  my (bookings|appointments|reservations|classes)
free: >-
  availab(le|ility), free, opening(|s), slot(|s),
  (any|have|got) (room|space|spots|time|times|tables), (what|which) (times|days), earliest, soonest,
  asap, as soon as possible, (anything|spots|tables|times) open, (opens|frees) up,
  becomes (available|free), (spot|slot|place|seat|space) opens(| up)
anyone: >-
  anyone, anybody, whoever(| is free| is available),
  any (stylist|barber|teacher|trainer|doctor|dentist|instructor), no preference,
  (doesn't|don't) (matter|mind|care) who
anything: anything, something
foreign: >-
  flight(|s), plane, train(|s), cab, ticket(|s), alarm(|s), timer, reminder, song(|s), joke(|s),
  weather, forecast, news, movie(|s), homework, recipe(|s), lights, volume, capital of, poem,
  horoscope, wake me, remind me to, (shopping|grocery|to do) list
kin: >-
  son, daughter, kid(|s), child, mom, mum, mother, dad, father, wife, husband, partner, girlfriend,
  boyfriend, sister, brother, friend, grand(ma|pa|mother|father|son|daughter), niece, nephew, baby,
  dog, puppy, cat, kitten, pet
title: doctor, doc, mr, mrs, ms, miss, coach
name: april, may, june
my_name: my name is, my name's, name is, under(| the name), named, called

ask: how (much|many|long|far|late|old), where(|'s), why, what (if|happens), do (i|we) (need|have to)
what: >-
  what(|'s), which, how, who(|'s),
  how does one
inverted: do, does, is, are, can, could, will, would, should, did
what_time: what (time|day|date), when(|'s)
have: >-
  (do|would|will) you (|guys )(have|offer|do|sell|serve|take|carry), (have |)you got, you have,
  got, (is|are) there, any
have_one: (i|we) (have|had|booked|reserved), i've got, we've got, do (i|we) have, did (i|we) book
know: >-
  know, ask, check(|ing), wonder(|ing), tell me, remind me, see, find out, forgot, let me know,
  give me the, (give|send|find|get)(| me| us) (your|their|his|her)(| number), (send|find) me the
inquiry: >-
  price(|s), pricing, cost(|s), rate(|s), fee(|s), charge, discount(|s), promo, deals, coupon,
  expensive, cheap(|er), address, located, location, directions, open, close(|d|s), closing,
  (your|opening|business) hours, hours of, parking, park, ship(|ping), deliver, invoice, receipt,
  warranty, accept, include(|d|s), allow(|ed), bring, wear, insurance, info(|rmation), menu,
  catalog, policy, phone(| number), (what|which) number,
  (give|send|find|get)(| me| us) (your|their|his|her) number, (contact|their|your) number, website, buy, membership,
  package(|s), vegan, vegetarian, dress code, walk in(|s),
  are you (|a |an )(real|human|person|real person|machine|computer|automated), ai,
  am i (talking|speaking|chatting) (to|with), is this (|a )(real|human|person|real person)
payment: pay(|ing|ment), paid, cash, card(|s), credit, debit, deposit, installments
order: order(|s), tracking, my package, subscription

emergency: >-
  emergenc(y|ies), ambulance, 911, bleeding,
  (can't|cannot|not|trouble|difficulty|stopped) breath(e|ing), unconscious, passed out, fainted,
  collapsed, seizure(|s), heart attack, choking,
  (severe|terrible|unbearable|extreme|excruciating|chest|a lot of|so much) pain,
  hurts (so much|so bad|a lot|really bad), poison(|ed), overdose, allergic reaction,
  anaphyla(xis|ctic), hit by a car, injured, on fire, suicid(e|al), kill myself,
  (struggling|hard|unable) to breathe, short(|ness) of breath,
  (throat|tongue|face) (|is )(closing|swelling), unresponsive, not (waking up|responding to me),
  won't wake up, a stroke, blacked out, hit (his|her|my) head
complaint: >-
  complain(|t), (terrible|horrible|awful|bad|poor|worst) (|customer )(service|experience),
  unacceptable, ridiculous, disgusting, scam, rip(| )off, rude, disappointed, furious,
  (i'm|am|very|so|really) (upset|angry|unhappy), not happy, money back,
  (arrived|came) (broken|damaged), overcharged, charged (|me )twice, double charged,
  (nobody|no one) (showed|answers|answered), food poisoning
refund: refund
human: >-
  (don't|do not) want (|to talk to |to speak to )(|a )(bot|robot|machine),
  (real|live|actual) (person|human|agent), human being, customer (service|support),
  call me(| back), give me a call, (is )(anyone|anybody|someone) there
talk: (talk|speak|chat) (to|with), (connect|transfer|put) me (to|with|through to)
staff: >-
  agent, human, operator, representative, rep, receptionist, reception, manager, owner, staff,
  supervisor, front desk
someone: someone, somebody, anyone, anybody
opt_out: >-
  (stop|quit) (messaging|texting|sending|contacting|writing|spamming)(| me),
  (don't|do not) (message|text|contact|write to) me, no more (messages|texts|reminders),
  unsubscribe(| me), opt (|me )out, stop (|the |these |all )(messages|texts|reminders),
  (remove|take) me (from|off) (your|this|the mailing) list,
  (don't|do not) want (|to receive |to get )(|any )(|more )(messages|texts|reminders),
  (delete|remove|lose) my number, leave me alone,
  (don't|do not) send me (|any )(|more )(messages|texts|reminders),
  (stop|quit) (bothering|bugging|pestering|whatsapping)(| me),
  (don't|do not) keep (messaging|texting|sending),
  (don't|do not) want to (hear from you|be contacted|be messaged),
  (don't|do not) want you (to text|to message|to contact|texting|messaging) me,
  enough (|with the )(messages|texts), never (message|text|contact) me,
  (don't|do not) (whatsapp|msg) me
opt_in: >-
  (want|like) to (receive|get) (|your )(messages|texts|reminders)(| again), resubscribe(| me),
  opt (|me )back in, you can (message|text) me again

number:
  0: zero
  1: one, a, an
  2: two, a couple(| of)
  3: three
  4: four
  5: five, oh five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
  13: thirteen
  14: fourteen
  15: fifteen
  16: sixteen
  17: seventeen
  18: eighteen
  19: nineteen
  20: twenty
  30: thirty
  40: forty
  50: fifty
tens: twenty, thirty, forty, fifty
ordinal:
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: eleventh
  12: twelfth
  13: thirteenth
  14: fourteenth
  15: fifteenth
  16: sixteenth
  17: seventeenth
  18: eighteenth
  19: nineteenth
  20: twentieth
  30: thirtieth
  -1: last
one: one
option: option, number, choice, slot
occasion: time, times
people: >-
  people, person(|s), pax, adult(|s), kid(|s), child(|ren), guest(|s), of us, spots, seats, places,
  students
we_are: we're, we are, we'll be, there (will be|are|'ll be), (party|group) of
seats: {1: "just me, only me, just myself"}
currency: dollars, bucks, euros, pounds
measure: year(|s), yrs, percent, lbs, miles, nights
reference: room, size, suite

weekday:
  0: monday(|s), mon
  1: tuesday(|s), tue(|s)
  2: wednesday(|s), wed(|s)
  3: thursday(|s), thu(|r|rs)
  4: friday(|s), fri
  5: saturday(|s), sat
  6: sunday(|s), sun
month:
  1: january, jan
  2: february, feb
  3: march, mar
  4: april, apr
  5: may
  6: june, jun
  7: july, jul
  8: august, aug
  9: september, sep(|t)
  10: october, oct
  11: november, nov
  12: december, dec
days_ahead: {0: "today(|s), later today, tonight(|s)", 1: tomorrow(|s), 2: day after tomorrow}
days_later: {1: "(next|following) day, day after"}
months_ahead: {0: this month, 1: next month}
week: {0-6: week, 5-6: weekend, 0-4: "weekday(|s), during the week"}
this: this
next: next, following
day: day
yesterday: yesterday, last night
last: last, past
from_now: from now, later
gone: ago
within: in, within
unit: {1: minute(|s), 60: "hour(|s), an hour", 1440: day(|s), 10080: week(|s), 43200: month(|s)}
lasting: for, lasts

at: at, for, around, at (around|about), say
oclock: o'clock, o clock, ish, sharp
minute: minute(|s)
meridiem: {pm: p}
noon: {12: "noon(|ish), midday, mid day, 12 noon", 0: "midnight, mid night"}
fraction: {15: quarter, 30: half}
half: {30: half}
before_hour: to, till, til
past_hour: past, after
part:
  0-12: (|in the )(|early |late )morning(|s), early, first thing, before lunch
  12-18: (|in the )(|early |late )afternoon(|s), after lunch
  17-24: (|in the )(|early |late )evening(|s), after work
  18-24: (|at |in the )night(|s), tonight(|s)
after: after, starting, (no|not) earlier than, not before, later than
before: before, by, (no|not) later than, earlier than
until: until, till, til, through
between: between
onwards: onward(|s), or later
from: from, starting
time_of: time
instead: instead of, rather than
except: >-
  except, other than, instead of, rather than, (anything|any day|any time|anytime) but, apart from,
  besides

the: the
a: a, an, some
"on": on the
of: of, in the (morning|afternoon|evening)
to: to, for
for: for
in: in, on, during
with: with
without: without
my: my, our
me: me, i
and: and, plus
or: or, nor, otherwise
but: but, though, although, however
if: if, unless, as long as, provided, only if
because: because, since
aside: btw, by the way
correction: >-
  actually, instead, i mean(|t), make (it|that), scratch that, rather, on second thought,
  correction, my bad
can: can, could, able to, possible
is: is, are, was, it's, that's
about: about, around, approximately, roughly, like
filler: >-
  i, i'm, i am, i'll, i'd, i've, we, we'll, we'd, we're, me, us, you, you guys, it, it's, that,
  that's, them, there, here, one, then, so, well, just, only, now, also, too, still, again, really,
  very, much, kindly, um, sir, ma'am, mate, man, dear, guys, can, could, would, will, may i, should,
  do, does, is, are, was, be, have, has, have to, gotta, get, go, going to, gonna, make, set, put,
  take, try, let's, let us, go with, able to, (|is it |would it be )possible,
  if (possible|you can|that's ok|so), no (problem|worries|prob), not a problem, np, excuse me,
  apologies, unfortunately, (|quick |a |one )question, (how|what) about, (that|same) (day|time),
  any (day|time), anytime, sometime, day, date, time, new, up, best, better, for (me|now|us),
  help me, urgent(|ly), anymore, something, total, all, (|this )(coming|upcoming), said, totally,
  a bit, a little, appears, happens to be, definite, pretty, quite, seems, looks, a lot, alot,
  add me, bro, bud, buddy, dude, pal, hun, hon, luv, babe, folks, team, boss, omg, ugh, tbh, erm,
  by any chance, lmao, x, xx, xxx, chief, champ, fam, sis, bruv, darling, sweetie,
  already
unknown: >-
  i can (use|call|reach), work, home, thing(|s), they, their, he, she, his, her, your, been, being, had, did, the sun,
  than, out, off, over, into, other, these, those, many, most, more, way, look, find, show, play,
  tell, think, give, help, feel, use, place, began, student, direction, prize(|s), manage,
  extensive, tanks, warrant, cheer, clash, locate, pearson, mourning, slipping, skipping, sipping,
  greeting, graceful, expansive, paces, ann, butt, inn, watt, top, once, social, data, media,
  final, chance, sex, boy, legal, sea, via, sale, pro, professor, solo, don, dan, simon, ha
offer: do you (|guys )(have|offer|do|take)
timetable: hours

way:
  1: later, too (early|soon), postpone, push back, (push|move) (it|that|us|me) back
  -1: earlier, sooner, too late, bring forward, (push|move) (it|that|us|me) up
one_hour: {60: an hour}
someone_else: >-
  (someone|somebody|anyone|anybody) else,
  (another|different|other) (teacher|trainer|instructor|stylist|barber|doctor|dentist|therapist)
seat: seat(|s), spot(|s), place(|s), person, people
only: only, just
in_its_place: instead
take: i'll take (it|that), i want it
busy: work, working, at work, (i'm|am) (busy|at work|in class)
released: get off, get off work, finish, finish work
noted: that's it, got it, i see, noted, understood

# Leads.
buy: buy(|ing), purchase, (to|i|we) order, place an order, quot(e|ation), an estimate
mailbox: >-
  (|here's |here is )(|my )(email|e mail|mail)(| address)(| is|'s),
  (email|reach|contact) me (at|on)
own_name: my name is, my name's
i_am: i'm, i am, this is

# The waiting list.
waitlist: >-
  wait(| )list(|ed), (waiting|cancellation|standby) list,
  (am i|are we|i'm|i am|we're) (|still )on (the|a|any|your) (wait list|waitlist|waiting list),
  my waitlists, (am i|are we) (|still )(waitlisted|on the list),
  (take|get) (me|us) off the (list|wait list|waitlist|waiting list)
notify: let (me|us) know, (tell|notify|text|message|ping|alert) (me|us), keep me posted
vacancy: >-
  (anyone|anybody|someone|somebody) (cancels|drops out), (opens|frees|comes) up,
  becomes (available|free), (spot|slot|place|seat|space) opens(| up),
  (there's|there is|you get|you have) (a|any) cancellation(|s)
leave: >-
  leave, (take|get) (me|us) off,
  (take|get) (me|us) off the (list|wait list|waitlist|waiting list)
attend: >-
  (i'll|we'll|will) be there,
  (i'm|i am|we're|we are) (|still |definitely )(coming|attending), (i'll|we'll|i will) attend,
  (i'll|we'll|i will|we will) (definitely|still) be there
so: so
harsh: ridiculous, disgusting
treatment: experience, your, you
see_you: see you(| then| soon| later| there), see ya
both: confirm(|ing) (both|them both|both of them|all)
uninterested: >-
  (not|no longer) interested, forget (it|that|about it), changed my mind, never mind, nevermind
elsewhere: >-
  (|already )(booked|found|found one|found something|went|going|got one) (elsewhere|somewhere else),
  (|already )(booked|found|went) (|with |at |to )another place
listed: >-
  (am i|are we|i'm|i am|we're) (|still )on (the|a|any|your) (wait list|waitlist|waiting list),
  my waitlists, (am i|are we) (|still )(waitlisted|on the list)
arrived: >-
  (i'm|i am|we're|we are) (here|outside|downstairs|at the door|at reception|in the lobby),
  (i've|i have|we've|we have|i|we|just) arrived, just got here
wrong_number: wrong (number|person), (this|that) (|message )(isn't|is not) (for me|meant for me)
how: how
how_one: how does one
kinds: classes, lessons, services, courses, treatments
