# What the reader knows in every language. The other files here have the same format:
#
#   tag: phrase, another phrase, cancel(a|ar)(|me)     brackets hold alternatives
#   tag: {value: phrases}                              for a tag that carries a value
#
# Case, accents and apostrophes do not matter. The longest phrase wins, and a phrase may have
# several tags. `short_for` replaces a word before phrases are looked up. `unknown` lists real
# words that mean nothing to us, so that they are not mended into keywords and still tell the
# language. es.yaml says what each tag is for.

pause: [".", ",", ";", "!", "?", "\n", "…"]
comma: [","]
fragment: ["\n"]
question_mark: ["?", "¿"]
opening_mark: ["¿"]
to: ["-", "–"]
at: ["@"]
and: ["&", "+"]
currency: ["$", "€", "£", "r $", usd, eur, cop, mxn]
measure: ["%", kg, km, ml, cm]
reference: ["#"]
option: ["#"]

"yes": "yes"
agree: 👍, 👌, ✅, ✔, ☑, 🆗, 💯
ok: ok, okay, okey, oki, okis, okei, okok, oka
"no": 👎, ❌, 🚫, nop, nope
maybe: 🤔, 🤷, hm, hmm, mm, mmm
thanks: 🙏, ❤, 😊, 🙌, 😘, 🥰, bye
greeting: 👋, hey
filler: >-
  haha, lol, xd, please, pls, plis, sorry, ah, oh, eh, uh, wow, super, ups, oops, 🙏, ❤, 😊, 🙌, 😘, 🥰
meridiem: {am: "am, a m", pm: "pm, p m"}
oclock: h, hs, hr, hrs
unit: {1: "min, mins", 60: "h, hs, hr, hrs"}
minute: min, mins
title: dr, dra
payment: >-
  nequi, daviplata, bizum, yape, plin, paypal, venmo, zelle, pix, mbway, mb way, mercado pago,
  mercadopago, oxxo, visa, mastercard, amex, apple pay, pse, spei
inquiry: >-
  wifi, wi fi, instagram, facebook, web, link, email, bot, chatbot, robot, delivery, gluten, ia
foreign: >-
  taxi, taxis, uber, hotel, netflix, spotify, playlist, podcast, radio, tweet, twitter, alexa,
  siri

# A message that is one of these and nothing more, but for a `courtesy`.
keyword:
  opt_out: >-
    stop, stop all, stopall, unsubscribe, opt out, optout, baja, de baja, parar, pare, detener,
    sair, descadastrar, desuscribir
  opt_in: start, unstop, subscribe, resume, opt in, optin, alta, de alta, reanudar, voltar
courtesy: please, pls, por favor, porfa, xfa, pfv, thanks, gracias, obrigad(o|a)

zone:
  America/New_York: est, edt, et, eastern
  America/Chicago: cst, cdt, ct, central
  America/Denver: mst, mdt, mountain
  America/Los_Angeles: pst, pdt, pt, pacific
  America/Sao_Paulo: brt
  Europe/Madrid: cet, cest
  Europe/London: bst
  UTC: utc, gmt
place:
  America/New_York: >-
    miami, florida, orlando, boston, atlanta, toronto, new york, nueva york, nova (york|iorque),
    ny, nyc, east coast
  America/Chicago: chicago, texas, houston, dallas
  America/Denver: denver
  America/Los_Angeles: los angeles, california, san francisco, seattle, west coast
  America/Mexico_City: mexico, mexico city, cdmx, guadalajara, monterrey
  America/Guatemala: guatemala
  America/El_Salvador: el salvador
  America/Tegucigalpa: honduras
  America/Managua: nicaragua
  America/Costa_Rica: costa rica
  America/Panama: panama
  America/Santo_Domingo: santo domingo, dominicana
  America/Puerto_Rico: puerto rico
  America/Bogota: colombia, colombiana, bogota, medellin, cali
  America/Caracas: venezuela, caracas
  America/Guayaquil: ecuador, quito
  America/Lima: peru, peruana, lima
  America/La_Paz: bolivia
  America/Santiago: chile, chilena, santiago
  America/Asuncion: paraguay, paraguai
  America/Montevideo: uruguay, uruguai, montevideo
  America/Argentina/Buenos_Aires: argentina, buenos aires
  America/Sao_Paulo: brasil, brazil, brasilia, sao paulo, rio de janeiro
  America/Manaus: manaus
  Europe/Lisbon: portugal, lisboa, lisbon
  Europe/London: london, londres, uk
  Europe/Madrid: espana, espanha, spain, espanola, peninsular, madrid, barcelona
  Atlantic/Canary: canarias, canaria
  Europe/Paris: paris
  Europe/Berlin: berlin

# An `ok` that may only mean "I have read it".
noted: ok, okay, okey, oki, okis, okei, okok, oka
