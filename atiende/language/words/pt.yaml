# Portuguese. The format is explained in shared.yaml, and the tags in es.yaml.

short_for:
  que: q
  para: p, pra, pa
  porque: pq
  não: n, naum, nn, num
  sim: s, ss, sin
  você: vc, cê
  vocês: vcs
  também: tb, tbm, tmb, tmbm
  hoje: hj
  amanhã: amn, amnh, amanh, amanhan
  quanto: qto, qnto, qnt
  quando: qdo, qnd, qndo
  queria: qria
  quero: qro, kero, qero
  mesmo: msm
  está: tá
  estou: tô, tou
  tudo: td
  com: c
  de: d
  depois: dps
  muito: mt, mto
  obrigado: obg, obgd, brigado, obgda, brigada
  beleza: blz
  mensagens: msg, msgs
  horário: hrario
  quinta: qnta, qinta
  quarta: qrta
  segunda: sgnda, segnda
  sexta: sxta
  sábado: sbd
  semana: smn
  agora: agr
  pode: pd, pde
  verdade: vdd
  certeza: ctz
  nada: nd
  comigo: cmg
  hora: hra
  favor: fvr
  gente: gnt
  estar: tar
  falou: flw

"yes": sim, simm, (claro|pode|quero|é) (|que )sim, sim senhor(|a), sisim
agree: >-
  pode ser(| sim), pode, isso(| mesmo| aí), claro, com certeza, (|está )cert(o|inho), corret(o|a),
  exato, exatamente, perfeito, fechado, fechou, combinado, beleza,
  está (bom|bem|ótimo|perfeito|ok|combinado), (|fica )ótimo, fica bom, de acordo, concordo, aceito,
  bora, manda ver, positivo, (|me )serve, (|para mim )dá (certo|sim), demorou, uhum, aham,
  por mim tudo bem, tudo certo, dados estão (certos|corretos), força, ess(e|a) mesm(o|a), excelente,
  maravilha, show, fico com (ele|ela|esse|essa),
  (|está )(ótimo|perfeito|show|top|joia|massa|beleza) (demais|então), belezinha, belezura,
  fechadíssimo, combinadíssimo, fechadinho, combinadinho, manda (bala|brasa),
  pode (mandar|crer|seguir|fechar), (vamos|vamo) (nessa|sim|lá), partiu, é isso(| aí| mesmo),
  é nóis, (está|tudo) (joia|show|top|massa|tranquilo|certinho|valendo), valendo, lógico, sem dúvida,
  certeza, perfeitamente, maravilhoso, impecável, (fica|ficou) (perfeito|ótimo|bom|bem|excelente),
  (funciona|serve) para mim, adorei, amei, gostei, firmeza, por mim (ok|sim|pode ser), show de bola,
  tudo (em cima|nos conformes), nota dez, na mosca, melhor impossível, bom demais, de boas
ok: >-
  bom, bem, legal, show, top, joia, massa, maravilha, tranquilo, entendi, entendido, boa, fixe,
  pronto, excelente, está, suave, sem problema(|s), não tem problema, que (bom|ótimo|legal), bacana,
  dahora, da hora, de boa, sussa, tranquilinho, porreiro, falou, okzinho
confirm: >-
  confirm(o|ado|ada|ar|a|e|amos), pode confirmar,
  confirm(o|amos|adas|ados) (as duas|os dois|ambas|ambos|todas)
"no": >-
  não, negativo, (claro|melhor|acho|agora|ainda) (|que )não, de jeito nenhum, nem pensar,
  (|está )errado, nenhum(|a), sqn, nem (a pau|rola|ferrando), de forma alguma
"not": não
negation: nunca
maybe: >-
  talvez, acho(| que), quem sabe, depende, se calhar, provavelmente, pode ser que, estou bem,
  a princípio, em princípio, tomara, quase, possivelmente, brincadeira
hesitate: >-
  (|ainda )não sei, sei lá, não tenho certeza,
  (deixa|deixe) (eu|me) (ver|pensar|confirmar|olhar|verificar), vou (ver|pensar|verificar|olhar),
  pera(|í), espera(| aí), espere, calma, (|só )um (momento|minuto|minutinho|instante|segundo),
  (te|lhe) aviso, (depois|já|logo) (|eu )(|te )(aviso|falo|confirmo|vejo|digo|retorno)
drop: >-
  deixa (|para )lá, deixa (assim|quieto|como está|estar), esquece, esqueça, desisto, desisti,
  mant(ém|er|enha|enho), não precisa(| mais), fica para a próxima, não tenho interesse,
  pode deixar (assim|quieto|para lá),
  (|já )não tenho (|mais )interesse, (|já )não me interessa(| mais), desisto, desisti, esquece,
  deixa (|para )lá, não precisa mais,
  (|já )(marquei|agendei|reservei|consegui|achei|fui|resolvi) (em outro|noutro) (lugar|local|sítio),
  (|já )(marquei|agendei|consegui) (em outra|noutra) clínica, já resolvi
more: >-
  outr(o|a|os|as) (hora|horário|horários|dia|dias|data|datas|opção|opções),
  mais (opções|horários|datas|dias), mais (tarde|cedo|para frente), ver mais,
  nenhum(|a) (desses|dessas|deles|serve|dá), muito (tarde|cedo)

greeting: >-
  oi, oie, olá, opa, e aí, eae, alô, bom dia, boa (tarde|noite), boas, tudo (bem|bom|joia),
  como (vai|está|estás), salve, (|preciso de )ajuda
thanks: >-
  (|muito )obrigad(o|a|ão|inho), valeu, vlw, agradeço, grat(o|a), tchau,
  até (logo|mais|lá|breve|amanhã|já), abraço(|s), beijo(|s), bjs, (é|era) só isso, só isso,
  obrigad(o|a) pela (ajuda|atenção), adeus, igualmente,
  nos vemos, a gente se vê, te vejo
preface: >-
  uma (dúvida|pergunta|perguntinha|coisa|coisinha), (deixa eu|queria) (|te )(perguntar|falar),
  seguinte, licença, olha

book: >-
  (agend|reserv)(ar|a|e|as|em|o|amos), marc(ar|a|as|amos), marque(|m), (encaix|anot)(ar|a|e),
  inscrev(er|e|a), agendamento, marcação, fazer (|um |uma )(agendamento|reserva|marcação),
  me (coloca|põe|bota), (agend|reserv|marc|encaix)(aria|ariam|ando), encaix(e|em|as),
  (arrum|arranj|consegu|peg)(ar|a|e|ir) (|um |uma )(horário|horarinho|vaga)
cancel: >-
  cancel(ar|a|e|as|em|o|amos|á|amento), desmarc(ar|a|as|o|á), desmarque(|m), anul(ar|a|e),
  (remov|exclu|tir|apag|elimin)(er|ir|ar|a|e|i), (cancel|desmarc)(aria|ando), desagend(ar|a|e),
  (abrir|abro) mão, (desistir|desisto) d(a|o) (consulta|aula|horário|reserva|sessão)
move: >-
  remarc(ar|a|as|o|á|ação), remarque, reagend(ar|a|e|amento),
  (adi|alter|antecip|adiant|mud|pass|jog|empurr)(ar|a|e|amos|á), troc(ar|a|amos|á), troque,
  transfer(ir|e), mover, deixar para, (remarc|mud|troc|adi|reagend|alter)(aria|ando), mov(e|a),
  (transfer|remanej)(e|a|ar), posterg(ar|a), troquem, mudem
weak: >-
  (pass|jog|empurr|adiant)(ar|a|e|amos), marca, me (coloca|põe|bota), anota,
  (remov|exclu|tir|apag|elimin)(er|ir|ar|a|e|i), cancelamento, troca
want: >-
  quero, queria, queremos, queríamos, gostaria(|mos), gostava, preciso, precisava, precisamos,
  precisando, querendo, desejo, pretendo, prefiro, (vê|veja) para mim, me (vê|arruma|arranja),
  tenho interesse, quer, precisa, me atende(|r|m), vou querer
unwanted: não (quero|preciso|queremos|vou querer|vou precisar)(| mais), já não (quero|preciso)
visit: ir, vir, comparecer, levar, passar aí, ser atendid(o|a)
absent: >-
  (|já )não (posso|vou poder|vou conseguir|consigo|poderei|vamos poder|vamos conseguir|vou|vai dar para|dá para|vai poder|podemos) (|mais )(ir|comparecer|chegar|vir),
  não (vou|vamos) (poder|conseguir|mais), não (vou|irei|poderei), vou (|ter que |precisar )faltar,
  não (vai dar|vai rolar|dá|rola|tenho como|terei como|vou ter como|conseguirei|poderei) (|de |para |para eu )(ir|comparecer|chegar),
  não conseguirei
cannot: >-
  não (posso|consigo|podemos|dá|vai dar|rola|serve|pode ser|me dá jeito|fica bom), impossível,
  fica ruim, estou ocupad(o|a), não vai (rolar|ser possível),
  (ficou|está|fica) (ruim|complicado|difícil|puxado), sem chance
late: >-
  atrasad(o|a|os|as|inho|inha), (|me )atras(ar|o|ei), (chegar|chego) (|um pouco )(|mais )tarde,
  estou a caminho, estou chegando, (chego|chegamos) em, pres(o|a) no trânsito, atrasadinh(o|a),
  (chego|chegamos) daqui a pouco
status: >-
  estarei (aí|lá|presente), (lá|aí) estarei, estaremos (aí|lá), confirmo (|minha |a )presença,
  presença confirmada, minhas (consultas|aulas|reservas|marcações), meus (horários|agendamentos),
  (ficou|está|continua) (marcad|agendad|confirmad)(o|a), está de pé,
  (pode contar|conta|conte) comigo,
  (vou|vamos|irei) sim, claro que (vou|vamos), vou estar (aí|lá), vou comparecer,
  (que|quais|quantas|quantos) (reservas|consultas|aulas|agendamentos|marcações) (|eu )tenho
every: todas, todos, tudo, ambas, ambos
another: outr(a|o), também, mais um(|a)

booking: >-
  consulta(|s), aula(|s), sessão, sessões, reserva(|s), marcação, marcações, agendamento(|s),
  horário, mesa, serviço, atendimento, visita, reunião, reuniões, uma hora,
  minhas (consultas|aulas|reservas|marcações), meus (horários|agendamentos)
free: >-
  disponív(el|eis), disponibilidade, livre(|s), vag(a|as|o|os), encaixe, horários,
  (tem|têm|teria|tens|há) (|algum |um )(horário|hora|agenda|lugar|espaço), (que|quais) dias,
  o quanto antes, mais próxim(o|a), o mais (rápido|cedo|breve) possível,
  (abrir|surgir|aparecer|pintar|sobrar|liberar) (|uma |um |alguma |algum )(vaga|horário|lugar|encaixe),
  vagar
anyone: >-
  qualquer (um|uma|profissional|dentista|pessoa|professor|barbeiro), tanto faz(| quem),
  quem (estiver|tiver|for|puder)
anything: algo, alguma coisa, nada, para
foreign: >-
  voo(|s), avião, comboio, trem, bilhete(|s), passagem, passagens, alarme(|s), despertador,
  lembrete, temporizador, canção, piada(|s), clima, previsão do tempo, notícias, filme(|s),
  dever de casa, luzes, volume, capital d(a|o|e), poema, horóscopo, (lembra|acorda) me,
  lista de (compras|reprodução)
kin: >-
  filh(o|a|os|as|inho|inha), mãe, pai, espos(o|a), marido, mulher, namorad(o|a), noiv(o|a),
  irmã(|o), avó, amig(o|a), sobrinh(o|a), net(o|a), ti(o|a), prim(o|a), sogr(o|a), bebê,
  cachorr(o|a|inho|inha), cão, cadela, gat(o|a|inho|inha), pet
title: doutor(|a), prof(|essor|essora), senhor(|a), sr(|a), dona
name: domingo(|s), marco
my_name: me chamo, chamo me, meu nome é, (em|no) nome de, sou (o|a), aqui é (o|a), se chama

ask: >-
  quant(o|a|os|as), onde, aonde, cadê, qual (|é )(|o )(valor|preço), o que acontece se,
  precisa (marcar|agendar|reservar) antes
what: >-
  que, o que, qual, quais, como, quem, será que,
  como se, como faz para
what_time: (|a )que horas, que (dia|hora|horário), quando, qual (|o |é o )(dia|horário)
have: tem, tens, teria(|m), há, fazem, vendem, oferecem, trabalham com, vocês faz, vocês (têm|fazem)
have_one: tenho, tinha, temos, marquei, agendei, reservei
know: saber, perguntar, ver, sabe, me (diz|fala|lembra|informa), verificar, conferir, esqueci
inquiry: >-
  preço(|s), valor(|es), custa(|m), custo, cobra(|m), desconto(|s), promoção, car(o|a), barat(o|a),
  grátis, gratuit(o|a), orçamento, endereço, morada, localização, como cheg(o|ar), abre(|m),
  abert(o|a|os), fecha(|m), funciona(|m), horário(|s) de (funcionamento|atendimento),
  horário de vocês, estacionamento, frete, entrega(|m), nota fiscal, recibo, fatura, garantia,
  aceita(|m), inclui, dura(|ção), demora, convênio(|s), plano(|s), informaç(ão|ões), info,
  catálogo, cardápio, ementa, política, multa, taxa, telefone, comprar, mensalidade, pacote(|s),
  robô, (você é|és|é) (|um |uma )(humano|pessoa|pessoa real|real|máquina), atende(|m), oferta(|s)
payment: >-
  pag(ar|o|amento|uei), dinheiro, cartão, crédito, débito, parcel(ar|a|as|am|ado), boleto,
  transferência, multibanco, paga
order: pedido(|s), encomenda(|s), minha compra, rastreio, assinatura

emergency: >-
  emergência(|s), uma urgência, socorro, ambulância, sangr(ando|amento|ar), muito sangue,
  hemorragia, não (|consigo |consegue )respira(|r), falta de ar, desmai(ou|ei|ado|ada),
  inconsciente, convuls(ão|ões|ionando), infarto, muit(a|as) dor(|es),
  dor (|muito )(forte|insuportável|intensa|horrível|terrível), dor no peito, doendo (muito|demais),
  dói (muito|demais), morrendo de dor, não aguento (|mais )(a|de) dor,
  (envenen|intoxic|atropel)(ado|ada|ou|aram), veneno, reação alérgica, incêndio, me machuquei,
  quebrei (o|um|meu) (dente|braço|pé), engasg(ado|ada|ou), suicídio, me matar,
  (vomitando|vomitou|a vomitar) sangue, desacordad(o|a), desmaiando, não acorda, não reage,
  perdeu (a consciência|os sentidos), dificuldade (para|de) respirar, sufocando,
  (garganta|língua) (fechando|inchando|inchada), (rosto|cara) inchando, avc, derrame, overdose,
  parada cardíaca, passando (|muito )mal, bateu a cabeça
complaint: >-
  reclama(ção|r), queixa, péssim(o|a), (mau|horrível) (atendimento|serviço),
  atendimento (ruim|horrível), falta de respeito, absurdo, descaso, golpe, inaceitável, palhaçada,
  procon, (estou|fiquei) (|muito )(chatead|irritad|decepcionad|insatisfeit|revoltad|indignad)(o|a),
  dinheiro de volta, (chegou|veio) (|todo |toda )(quebrad|estragad|errad|danificad|partid)(o|a),
  cobraram (a mais|errado|duas vezes), mal atendid(o|a), ninguém (|me )(atendeu|responde|atende),
  grosseir(o|a), uma vergonha
refund: reembolso, estorno, devolução
human: >-
  não quero (|falar com )(|um |uma |o )(robô|bot|máquina), pessoa (real|de verdade), ser humano,
  atendimento humano, me lig(a|ue|uem), (pode|podem) me ligar, tem alguém(| aí), apoio ao cliente
talk: >-
  (falar|conversar|falo) com,
  (passa|passe|passar|transfere|transferir) para (um|uma|o atendente|alguém), chama(|r)
staff: >-
  atendente, humano, operador(|a), responsável, recepcionista, recepção, gerente, dono, secretária,
  funcionári(o|a)
someone: alguém
opt_out: >-
  não (|me )(mande|envie|manda|envia)(|m) (mais|mensagens|mais mensagens|mais nada|mais mensagem),
  (|já )não quero (|mais )(|receber )(|mais )(mensagens|mensagem|propaganda|promoções|notificações|lembretes),
  não quero mais receber, (pare|parem|para) de (|me )(mandar|enviar|escrever|incomodar),
  me (tira|tire|tirem|remova|removam) d(a|essa|esta|a sua) lista,
  (apague|apaguem|remova|removam) (|o )meu número, me descadastr(a|e|em), chega de mensagens,
  (parar|pára|parem|pare) (com|de) (as |essas |)mensagens, parar de (|me )(mandar|enviar|receber),
  (para|pare|parem) de (|me )(encher|perturbar|chamar),
  não (|me )(escreva|escrevam|incomode|incomodem|perturbe|perturbem|procure|procurem|contacte|contactem) mais,
  não (fique|fiquem|fica) (|me )(mandando|enviando),
  não quero que (|me )(mande|mandem|envie|enviem) (mais|mensagens), me (deixa|deixe|deixem) em paz,
  (|me )descadastrar, (tira|tire|tirem|exclua|excluam|apaga|exclui) (|o )meu (número|contato),
  não quero (continuar recebendo|ser (contatad|contactad|incomodad)(o|a))
opt_in: >-
  quero (|voltar a )receber (|as |os )(mensagens|lembretes|notificações),
  pode(|m) voltar a (|me )(mandar|enviar)

number:
  0: zero
  1: um, uma
  2: dois, duas
  3: três
  4: quatro
  5: cinco
  6: seis
  7: sete
  8: oito
  9: nove
  10: dez
  11: onze
  12: doze
  13: treze
  14: catorze, quatorze
  15: quinze
  16: dezesseis, dezasseis
  17: dezessete, dezassete
  18: dezoito
  19: dezenove, dezanove
  20: vinte
  30: trinta
  40: quarenta
  50: cinquenta
tens: vinte, trinta, quarenta, cinquenta
ordinal:
  1: primeir(o|a)
  2: segund(o|a)
  3: terceir(o|a)
  4: quart(o|a)
  5: quint(o|a)
  6: sext(o|a)
  -1: últim(o|a)
option: opção, número, alternativa, horário
occasion: vez, vezes, via
people: >-
  pessoa(|s), pax, adulto(|s), criança(|s), lugares, vagas, convidados, alunos, aluno, convidado
we_are: somos(| em), seremos, (vamos|estamos) em, grupo de
seats: {1: "só eu, só vou eu, só para mim, sozinh(o|a)", 2: um casal}
currency: reais, euros, mil, contos
measure: anos, ano, aninhos, quilos, gramas, por cento, x
reference: rua, avenida, tamanho, andar, cpf

weekday:
  0: segunda(|s)(| feira), seg, 2ª feira, 2 a feira
  1: terça(|s)(| feira), 3ª feira, 3 a feira
  2: quarta(|s)(| feira), qua, 4ª feira, 4 a feira
  3: quinta(|s)(| feira), qui, 5ª feira, 5 a feira
  4: sexta(|s)(| feira), sex, 6ª feira, 6 a feira
  5: sábado(|s), sáb
  6: domingo(|s), dom
month:
  1: janeiro, jan
  2: fevereiro, fev
  3: março, mar
  4: abril, abr
  5: maio
  6: junho, jun
  7: julho, jul
  8: agosto, ago
  9: setembro, set
  10: outubro, out
  11: novembro, nov
  12: dezembro
days_ahead: {0: "hoje, hoje mesmo, ainda hoje", 1: amanhã, 2: depois de amanhã}
days_later: {1: dia seguinte}
months_ahead: {0: "(|d|n)(este|esse) mês", 1: "(próximo|outro) mês, mês que vem"}
week: {0-6: semana, 5-6: "(fim|final) de semana, fds", 0-4: "durante a semana, dia de semana"}
this: (|n|d)est(e|a), (|n|d)ess(e|a)
next: próxim(o|a), próx, que vem, seguinte, outra
day: dia
yesterday: ontem, anteontem
ago: faz, há
gone: passad(o|a)
within: em, daqui(| a), dentro de
from_now: depois, mais tarde
unit: {1: "minuto(|s), minutinhos", 60: hora(|s), 1440: dia(|s), 10080: semana(|s), 43200: "mês, meses"}
lasting: de, por, durante, dura

at: às, à, das, (para|pelas|pela|lá pelas|por volta das|por volta da|umas|tipo)(| as), pras
toward: às
oclock: hora(|s), em ponto
minute: minuto(|s)
noon: {12: "meio dia, meiodia", 0: meia noite}
fraction: {15: "quarto, um quarto", 30: meia}
minus: menos
before_hour: para as, pras, para o, para a
part:
  0-12: (|de |da |pela |parte da )manhã, manhãzinha, madrugada, cedo, cedinho, primeira hora
  12-18: (|de |da |pela |à |parte da )tarde, tardinha, depois do almoço
  16-19: (fim|final) (de|da) tarde, (fim|final) do dia
  18-24: (|de |da |pela |à |parte da )noite, noitinha
after: depois, após, a partir, desde
before: antes, no máximo
until: até
between: entre
onwards: em diante
from: desde, a partir, das
time_of: hora, horário
instead: (em vez|ao invés|no lugar) d(e|a|o)
except: menos, exceto, tirando, que não seja, (em vez|ao invés|no lugar) d(e|a|o), nem

the: o, a, os, as
a: um, uma, uns, umas
of: de, do, da, dos, das, da (manhã|tarde|noite)
to: para, pro, para as, pras, ao, deixar para
for: para, pro
in: em, no, na, nos, nas, por, pelo, pela
with: com
without: sem
my: (|o )meu, (|a )minha, meus, minhas, noss(o|a)
me: eu, mim
and: e
or: ou, nem, ou então, senão
but: mas, porém, só que, é que
if: se, caso, desde que, a não ser que, só se
because: porque, pois, já que
aside: aliás, aproveitando, outra coisa, a propósito
correction: >-
  melhor, na verdade, errei, digo, quer dizer, quis dizer, me enganei, pensando bem, corrigindo,
  ou melhor
can: >-
  posso, podemos, pode(|s|m|ria|riam), podia, consigo, consegue(|m|s), dá(| para), tem como,
  (é|seria) possível, rola
is: é, são, era, está, estão, será, seria, seja, estou, foi, fica
about: cerca, mais ou menos, por volta, lá, aproximadamente
filler: >-
  por favor, pfv(|r), pf, por gentileza, se faz favor, sff, favor, me, te, lhe, nos, lo, la, que,
  eu, mim, tu, você(|s), a gente, nós, então, assim, aí, aqui, lá, né, viu, ué, poxa, nossa senhora,
  olha, moç(o|a), amig(o|a), querid(o|a), senhor(|a), gente, desculp(a|e), licença, muito, mais,
  um pouco, somente, apenas, só, também, agora, já, ainda, mesm(o|a), ess(e|a), aquel(e|a), isto,
  algum(|a), algo, sem problema(|s), não tem problema, se (possível|der|puder), quando puder, posso,
  podemos, pode(s|m|ria|riam), podia, consigo, consegue(|m|s), dá(| para), tem como,
  (é|seria) possível, rola, são, era, será, seria, seja, estou, fica, ser, estar, fazer, ter,
  (tenho|vou ter|vamos ter) (que|de), vou, vai,
  (|tenho )uma (dúvida|pergunta|perguntinha|coisa|coisinha), (nesse|no mesmo) dia,
  (|no )mesmo horário, (|à )mesma hora, (nesse|esse|este) horário, qualquer (dia|hora|horário), dia,
  data, hora, nov(o|a), de novo, fico no aguardo, aguardo, urgente, para mim, que tal, vez, feira,
  disse, infelizmente, avisar, mano, véi, velho, meu (bem|anjo|amor|querido), amor, flor, miga,
  menin(o|a), chefe, parceir(o|a), pessoal, galera, uai, oxe, oxente, eita, bah, tchê, pá, aff(|f),
  putz, vixe, tipo assim, por favorzinho, por acaso, daí, tri, mó, bué, baita, parça, campeão,
  guri(|a), rapaz, brother, fi(o|a), meu (caro|rei)
unknown: >-
  trabalho, casa, coisas, tempo, pouco, ninguém, sempre, ela, ele, eles, seu, sua, dele, dela,
  estava, fiz, falo, chega, chegou, sair, sobre, cada, falar, disso, num, numa, carro, vista,
  tocar, canto, canta, cartas, cartaz, anual, alberto, obrigação, comparar, passear, seguidas,
  precioso, barão, mentalidade, garanta, canela, sabão, perco, operado, fratura, mana, macro,
  panos, despejo, angular, macacão, torque, setas, dominó, parece, programa, feliz, campo, pena,
  time, total, tomar, pedir, comer, ti, curso, experiência, importa, lind(o|a), média, médio,
  celular, capaz, carta, esperando, chão, guarda, igual, chance, bonit(o|a), entra, seguro, vá,
  doce, correr, queda, agente, estaria, sítio, toque, guia, onda, mentira, toca, turno, vemos,
  iremos, óbvio, auxílio, demorar, sabes, mala, grupo, ando, piso, câmbio, trato, envio, saldo,
  liberar, denunciar, shopping, boot, voou
offer: vocês (têm|fazem), fazem, oferecem
timetable: horários

way:
  1: mais tarde, depois, muito cedo, (adi|empurr)(ar|a|e)
  -1: mais cedo, antes, muito tarde, (adiant|antecip)(ar|a|e)
one_hour: {60: uma hora}
someone_else: >-
  outr(o|a) (prof|professor|professora|doutor|doutora|médico|médica|barbeiro|dentista|profissional|instrutor|instrutora|terapeuta),
  com (outro|outra|outra pessoa)
seat: vaga(|s), lugar(|es), pessoa(|s)
only: só, somente, apenas
in_its_place: prefiro
swap: por, pelo, pela
busy: trabalho, trabalhando, estudo, estou ocupad(o|a), estou no trabalho
released: saio, saio do trabalho, largo
noted: entendi, entendido

# Leads.
buy: >-
  compr(ar|á|o), adquirir, encomendar, fazer (um|o|uma) (pedido|encomenda), orçamento, cotação,
  cotar, vou levar (um|uma|esse|essa)
mailbox: (|segue |anota |para |no )(|o )(|meu )(email|e mail|mail)(| é)
own_name: me chamo, chamo me, meu nome é, o meu nome é
i_am: sou(| o| a), aqui é (o|a)

# The waiting list.
waitlist: >-
  (lista|fila) de espera, me (tira|tire|tirem|remova|removam) d(a|essa|esta) (lista|fila) de espera,
  (estou|estamos|continuo|fiquei) (|ainda )(na|em alguma) (lista|fila) de espera,
  sair da (lista|fila) de espera
notify: me (avisa|avise|avisem|avisar|chama|chame), (avisa|avise)(| me), avisar
vacancy: >-
  (abrir|surgir|aparecer|pintar|sobrar) (|uma |um |alguma |algum )(vaga|horário|lugar|encaixe),
  vagar, liberar (|uma |um |alguma |algum )(vaga|horário),
  alguém (cancelar|desistir|desmarcar|faltar), (tiver|houver|rolar) (|uma |alguma )desistência
leave: >-
  sair, me (tira|tire|tirem|remova|removam) d(a|essa|esta) (lista|fila) de espera,
  sair da (lista|fila) de espera
attend: >-
  estarei (aí|lá|presente), (lá|aí) estarei, estaremos (aí|lá), confirmo (|minha |a )presença,
  presença confirmada, (pode contar|conta|conte) comigo,
  (vou|vamos|irei) sim, claro que (vou|vamos), vou estar (aí|lá), vou comparecer
take: fico com (ele|ela|esse|essa)

# A yes when it is all that is said to a read-back.
take_it: quero, vou querer
so: então, aí, daí, por isso
harsh: péssim(o|a), uma vergonha, absurdo
treatment: experiência, seu, sua, ficou, deixaram, atenderam
see_you: até (lá|amanhã|logo|mais|já), (nos vemos|a gente se vê|te vejo), estou (aí|lá)
going: vou
both: confirm(o|amos|adas|ados) (as duas|os dois|ambas|ambos|todas)
uninterested: >-
  (|já )não tenho (|mais )interesse, (|já )não me interessa(| mais), desisto, desisti, esquece,
  deixa (|para )lá, não precisa mais
elsewhere: >-
  (|já )(marquei|agendei|reservei|consegui|achei|fui|resolvi) (em outro|noutro) (lugar|local|sítio),
  (|já )(marquei|agendei|consegui) (em outra|noutra) clínica, já resolvi
listed: (estou|estamos|continuo|fiquei) (|ainda )(na|em alguma) (lista|fila) de espera
arrived: >-
  (|já )cheguei, já chegamos, acab(ei|amos) de chegar, já (estou|estamos) aqui,
  (|já )(estou|estamos) (|aqui )(na porta|na recepção|na entrada|fora|embaixo)
wrong_number: >-
  (número|pessoa|contato) errad(o|a), (é|foi) engano, não sou essa pessoa,
  (errou|erraram) (o|de) número, (essa|esta) mensagem não é para mim
how: como
how_one: como se, como faz para
kinds: aulas, serviços, cursos, tratamentos
