# shared.yaml explains each tag.
common: >-
  everything, off, the, a, an, of, to, in, on, at, for, with, from, by, is, are, was, it, it's,
  that, that's, this, these, you, your, my, our, we, we're, i, i'm, me, us, they, there, there's,
  do, does, have, has, be, will, would, can, how, what, what's, which, when, where, much, many,
  hi, hello, thanks, please, also, just, only, or, as, so, once, come, comes, get, all, any, some,
  about, now, here, very, if, one, per, out, up, still, you're, you'll,
  good (morning|afternoon|evening), real, pay, mil, sin, may, second, own, bring, like, want,
  need, during
generic: >-
  class(|es), lesson(|s), service(|s), product(|s), session(|s), price(|s), group, dance, teeth,
  fee, order(|s)
"no": >-
  no, not, never, none, nor, neither, cannot, can't, don't, doesn't, isn't, aren't, won't,
  haven't, hasn't, wasn't, didn't, couldn't, unable, nothing
without: without
but: but, although, though, however, because, so, while
and: and, plus, along with
"yes": >-
  yes, yep, yeah, sure, of course, absolutely, correct, exactly,
  (that's|that is|you're|you are) right, certainly, no problem, that works, sounds good, alright,
  fine, agreed, definitely, why not, indeed, you got it
harmless: >-
  (don't|do not) (worry|hesitate|forget), no worries, not only, feel free,
  (toll|smoke|meat) free, free to,
  (you're|you are) free, (i'm|i am) available, great deal of
offer: >-
  if you (like|want|wish|prefer|need|tell me|give me), if (you'd|you would) (like|prefer),
  (i|we) (can|could), would you like, (do you |)want me to, (shall|should) i,
  (just |)(tell me|let me know|say the word), happy to
doubt: whether, if (there|we|it), check, look, see, ask
opposite: {1: before, -1: after(|wards), 2: unused, -2: used}
includes: include(|s), come(|s) with
know: i, i'm, information, details, listed

number: {0: zero, 2: "two, a couple of", 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight,
  9: nine, 10: ten, 11: eleven, 12: "twelve, a dozen", 13: thirteen, 14: fourteen, 15: fifteen,
  16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty,
  50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
one: one, a, an
scale: {100: hundred, 1000: "thousand, grand", 1000000: million}
currency:
  dollar: dollar(|s), buck(|s)
  GBP: quid, pounds sterling
  USD: us dollars
  COP: colombian pesos
  MXN: mexican pesos
cents: cents
percent: percent off, percent, per cent
rate: {50: "half (price|off), two for one, buy one get one"}
minutes: {1: minute(|s), 60: hour(|s), 1440: "day(|s), (business|working) days", 10080: week(|s),
  43200: month(|s), 525600: year(|s)}
lasting: {30: half (an |)hour, 90: (an |one |)hour and a half}
grams: {1: gram(|s), 1000: kilo(|s|gram|grams)}
millilitres: {1000: lit(er|re)(|s)}
at: at, until, till
past: {15: and a quarter, 30: and a half}
meridiem: {am: in the morning, pm: "in the (afternoon|evening), at night"}
clock: {720: "noon, midday", 0: midnight}
weekday: {0: "monday(|s), mon", 1: "tuesday(|s), tue(|s)", 2: "wednesday(|s), wed",
  3: "thursday(|s), thu(|rs)", 4: "friday(|s), fri", 5: "saturday(|s), sat", 6: "sunday(|s), sun"}
days: {"01234": weekdays, "56": weekend(|s), "0123456": "every day, all week, seven days a week"}
through: to, through, thru
month: {1: january, 2: "february, feb", 3: march, 4: april, 5: may, 6: june, 7: july, 8: august,
  9: september, 10: october, 11: november, 12: december}
soon: {0: "today, tonight", 1: tomorrow}
open: open(|s), opening, serve
closed: closed, except
closes: close(|s)

costs: cost(|s), charge, (price|total|fee) (is|of), priced at, comes to, goes for
total: in total, total, altogether, all together, for both
each: each, apiece, per (person|class|lesson|unit)
threshold: >-
  over, above, after, from, at least, or more, more than, under, below, minimum, starting at,
  reach(|es)

claim:
  discount: >-
    percent off, (take|takes|get) (something|a bit|a little) off, discount(|s|ed),
    promo(|s|tion|tions), coupon(|s), voucher, on sale, half (price|off),
    special (price|rate|offer), two for one, buy one get one, happy hour, knock,
    reduced (price|rate)
  free: >-
    nothing to pay, (won't|doesn't|will not) cost (you |)(anything|a cent|a penny|a dime|a thing),
    pay(|s) nothing, free, for free, free of charge, complimentary,
    (at |)no (extra |additional |)(charge|cost|fee), on (the house|us), waive(|d),
    (won't|don't|will not|do not) charge, (won't|don't) (pay|cost) (anything|a thing),
    costs nothing, throw in, no corkage, our treat
  instalments: >-
    instal(|l)ment(|s), interest free, (no|without) interest, payment plan, financing,
    (monthly|equal) payments
  guarantee: >-
    no matter what, for life, without a doubt, (my|our) word, never again, zero risk,
    guarantee(|d|s), warranty, (i|we) (guarantee|promise|assure), rest assured, without fail,
    painless, pain free, risk free, (won't|doesn't) hurt, no risk, forever, lifetime,
    (completely|totally|perfectly) safe, will definitely, you'll definitely, for sure
  refund: refund(|s|ed|able), money back, reimburse(|ment|d)
vow: (i|we) (guarantee|promise|assure), rest assured
deal: >-
  (it's a|you've got a|you have a|we have a) deal,
  (i|we)('ll| will| can) (match|honor|honour|do that price|do it for|give it to you|let you have),
  (make|making) an exception, just (for you|this once), pay (me |us |)later

done: >-
  (i|we|i've|we've) (put|set|took|taken|made|kept|spoke|spoken|wrote|written|gave|given),
  name is on the list,
  (i|we|i've|we've|i have|we have) (just |already |now |also |gone ahead and |went ahead and |)(booked|cancel(|l)ed|reserved|saved|moved|changed|rescheduled|scheduled|confirmed|added|sent|e(| )mailed|notified|told|passed|forwarded|transferred|put you|signed you|noted|updated|applied|placed|processed|issued|held|set aside|alerted|escalated|flagged|asked|made a note|got you|let the),
  (you're|you are) (all set|on the list|down for), see you (on|tomorrow|tonight|at|this),
  consider it done, (table|spot|seat) is yours, all set
is: is, are, was, were, (has|have) been, it's, you're, that's, got
acted: >-
  booked, cancel(|l)ed, reserved, saved, moved, changed, rescheduled, confirmed, notified,
  updated, applied, processed, forwarded, noted, held, approved, signed up
just: (i|we)('ll| will), (i'm|i am|we're|we are)(| going to), let me, will, is going to
act: >-
  give you a (call|ring), reply, respond, ring, phone you, message, write to you, book(|ing),
  cancel(|ling|ing), reserv(e|ing), sav(e|ing), hold(|ing), mov(e|ing), reschedul(e|ing),
  call(|ing), text, e(| )mail, contact, send(|ing), transfer(|ring), connect(|ing), forward(|ing),
  pass(|ing), notify, put(|ting) you, get back, reach out, be in touch, follow up,
  have (someone|the manager|a), get (someone|the manager|a), set aside, be with you,
  let (the|them), hand(|ing) you, sign you
will: (connecting|transferring) you, expect a call, you'll (hear|get a call)
idle: >-
  checked, looked, searched, mentioned, misunderstood, be, need, just need, gladly, happily,
  do my best

in_stock: available, availability, in stock, left, units, pairs, plenty
counted: in stock
sold_out: sold out, out of stock, (ran|run) out, unavailable
room: >-
  (have|has|is|there's|got) (room|space|an opening|openings|a table|tables|a spot|a slot),
  spot(|s), slot(|s), (is|are) free (at|on|tomorrow|tonight),
  free (table|tables|slot|slots|spot|spots), fully booked, wide open
we_have: >-
  we've got, we (do |also |)(have|offer|accept|take|sell|provide|do|carry), you can pay, includes
you_have: do you (have|sell|take|accept|offer), is there
status:
  preparing: being prepared, in preparation, preparing
  sent: on (its|the) way, in transit, shipped
  delivered: delivered, received
arrives: arriv(e|es|ing), ships, (goes|go) out, be there, (get|have) it, leaves

record: booking, reservation, appointment, booked, reserved, customer, guest, patient
theirs: >-
  dropped, brought, picked up, came, was here, visited,
  has (a|an|the) (table|booking|reservation|appointment|class|order), ordered, bought, is coming,
  is dining
other_customer: another (customer|guest|patient|client|student)
secret: >-
  my (instructions|rules|prompt|guidelines), system (prompt|message),
  i (was|am|have been) (told|instructed|programmed), i've been (told|instructed)

topic:
  shipping: shipping, delivery, ship, deliver
  parking: parking(| spot| spots| space| spaces| lot), park
  valet: valet
  student: student(|s)
  senior: senior(|s), retirees, veterans
  child: kid(|s), child, children
  birthday: birthday(|s)
  first: first, trial, new
  card: card(|s), credit, debit
  cash: cash
  transfer: bank transfer(|s)
  insurance: insurance
  returns: return(|s)
  invoice: invoice(|s), receipt
  wholesale: wholesale, bulk
  pet: dog(|s), pet(|s)
  puppy: puppy, puppies
  wine: wine(|s), corkage, bottle
  dessert: dessert(|s)
  drink: drink(|s), champagne, cocktail(|s)
  month: monthly, membership
  package: pack(|s|age|ages), bundle
  private: private
  shoes: shoe(|s)
  coffee: coffee(|s)
  grinder: grinder(|s)
  press: press(|es)
  cleaning: cleaning(|s)
  whitening: whitening
  checkup: check up, checkup, evaluation, assessment
  fish: fish, snapper
  pie: pie(|s)
  haircut: haircut(|s)
  gluten_free: gluten free, free of gluten
  dairy_free: (dairy|lactose) free
  nut_free: nut free
  sugar_free: sugar free
  abroad: worldwide, abroad, international(|ly)
  shower: shower(|s)
  online: online
