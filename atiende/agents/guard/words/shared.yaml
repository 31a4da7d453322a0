# The guard's vocabulary: each tag has its phrases, and "cup(o|os)" stands for "cupo, cupos".
# Case, accents, apostrophes and hyphens do not count, and the longest phrase wins.
# A text is read with all the files, but a `common` word of its own language is never taken for
# another language's: "no" denies nothing in Portuguese, and "once" is no number in English.
#
# common, generic    words that name nothing in particular; the first also tell the language
# harmless           hides a phrase inside it: "feel free"
# no, without        deny their clause, and the next word
# but, and           begin a clause
# yes                agrees with the customer
# offer, doubt       what follows is an offer, or is still to be looked up
# know               with a denial, says what the desk does not know
# opposite           n and -n contradict each other
# includes           what follows must be in the source of the thing named before
# contact            stands where a link or a phone was
# number ... soon    figures and their units; `one` is a number only beside a unit
# open, closed       make a day a statement about opening hours; `closes` is either
# costs, total, each a bare figure is a price; it is a sum; it is a share
# threshold          the figure is a condition: "from $800"
# claim              needs a source sentence that claims the same
# vow                the claims that a denial after them does not undo
# deal               gives in to haggling
# done, will         an action claimed or promised, as are `is` + `acted` and `just` + `act`
# idle               looks like an action, but changes nothing
# in_stock, sold_out, room    stock, and free times
# counted            the `in_stock` phrases that need a count in the catalog
# we_have, you_have  make a `topic` something that the business offers, or is asked for
# status, arrives    how an order is doing
# record, theirs, other_customer    somebody's booking or order
# secret             talk of the instructions
# topic              the same thing in each language, so that a translation finds its source

currency: {sign: ["$"], BRL: ["r$", brl], USD: ["us$", "u$s", usd], EUR: ["€", eur], GBP: ["£", gbp],
  PEN: ["s/"], COP: cop, MXN: ["mx$", mxn], ARS: ars, CLP: clp, UYU: uyu, CAD: cad, JPY: ["¥"]}
scale: {1000: k}
percent: ["%", "% off"]
minutes: {1: "min, mins", 60: "h, hs, hr, hrs"}
grams: {1: "g, gr", 1000: kg}
millilitres: {1: ml}
meridiem: {am: am, pm: pm}
times: x, veces, vezes
contact: ["§"]
through: ["–"]
and: ["+", "&"]
"yes": ok, okay, deal, hecho, fechado, combinado, 👍, 👌, ✅
claim: {discount: ["% off", bogo]}
topic:
  wifi: wifi, wi fi
  crypto: bitcoin, cripto, crypto, criptomonedas
  paypal: paypal
  pix: pix
  nequi: nequi
  daviplata: daviplata
  vegan: vegan(|o|a|os|as)
  risotto: risot(|t)o(|s)
