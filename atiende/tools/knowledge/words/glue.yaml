# The search's lexicon, in Spanish, Portuguese and English at once. Each file is a role:
#
#   thing   goods and services. An unknown word counts as one.
#   topic   what a business's documents are about.
#   cue     says what kind of question it is.
#   light   helps to choose between answers, but no answer has to hold it.
#   glue    is ignored.
#
# A heading is a sense, and its phrases are synonyms: "a(|b) c" stands for "a c" and "ab c".
# "dog < pet" makes dog a kind of pet. Under a heading that starts with "_" they are not synonyms.
# Plurals, accents and most endings need no entry.

_es: >-
  a, al, ante, con, de, del, desde, en, entre, hacia, hasta, para, pa, por, x, segun, sobre, el, la,
  lo, los, las, un, una, uno, unos, y, e, o, u, ni, pero, si, no, me, te, se, nos, le, les, mi, tu, su,
  yo, usted, ustedes, uds, vos, ella, este, esta, esto, ese, esa, eso, algo, algun, alguna, alguno,
  todo, toda, otro, otra, muy, mas, tan, ya, aun, todavia, tambien, solo, pues, entonces, porque,
  ahi, alli, alla, aqui, aca, es, son, soy, eres,
  sos, somos, era, ser, seria, sea, estan, estoy, estar, ha, han,
  he, fue, hola, buen, buena, bueno, buen(|os) dia, buenas (tardes|noches), gracias, favor, porfa,
  xfa, porfis, disculp(a|e), perdon, oye, oiga, oigan, mira, ah, eh, uy, ok, listo, dale, jaja, jajaja,
  amig(o|a), senor, senora, senorita, sumerce, che, pregunta, (tengo una|otra) consulta, duda, saber, decir,
  dime, digame, dices, quisiera, gustaria, de paso, mucho, mucha, poco, bien, asi, cada, mismo, nada,
  casualidad, exactamente, exact(o|a), normalmente, mas o menos, aprox, que tal, que onda, tengo, d
_pt: >-
  ao, aos, as, os, com, da, das, do, dos, em, na, nas, num, numa, pra, pro, pelo, pela, ate, um, uma,
  ou, nao, sim, eu, voce, vc, vcs, ele, ela, meu, minha, seu, sua, isso, isto, esse, essa, algum,
  alguma, tudo, outro, outra, muito, mais, ja, ainda, tambem, so, entao, ai, sao, sou, estou, estao,
  ta, to, foi, oi, ola, bom, boa, bom dia, boa (tarde|noite), obrigad(o|a), pfv, pf, pera, gente,
  moc(o|a), duvida, pergunta, gostaria, dizer, diz, ne, tenho, bem, mesmo, kkk
_en: >-
  an, the, of, in, on, at, to, for, from, with, by, about, as, into, up, out, and, or, but, if, so,
  not, i, im, ive, id, you, your, youre, yall, we, our, us, my, it, its, they, them, their, this,
  that, these, those, there, here, be, am, was, were, been, has, had, did, dont, would, should, some,
  any, all, also, too, just, still, very, really, hi, hello, hey, good (morning|afternoon|evening),
  thank, thanks, please, pls, sorry, btw, guys, question, quick question, know, tell, wondering, like,
  one, anything, something, then, than, else, yet, oh, okay, usually, exactly, ur, r, by the way
