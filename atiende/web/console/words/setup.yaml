saved:
  - Guardado. El asistente ya lo usa.
  - Salvo. O assistente já está usando.
  - Saved. The assistant is already using it.
removed:
  - Eliminado. Puedes recuperarlo en el historial.
  - Excluído. Dá para recuperar no histórico.
  - Removed. You can bring it back from the history.
remove: [Eliminar, Excluir, Remove]
remove_named: ["Eliminar «{name}»", "Excluir “{name}”", "Remove “{name}”"]
remove_sure: ["¿Eliminar «{name}»?", "Excluir “{name}”?", "Remove “{name}”?"]
detail: [Detalle técnico, Detalhe técnico, Technical detail]

# The first page
group_business: [Tu negocio, Seu negócio, Your business]
group_answers:
  - Lo que responde el asistente
  - O que o assistente responde
  - What the assistant answers
group_more: [Más, Mais, More]
business: [Datos del negocio, Dados do negócio, Business details]
about_business:
  - Nombre, dirección, teléfono e idioma
  - Nome, endereço, telefone e idioma
  - Name, address, phone and language
hours: [Horario, Horário, Hours]
about_hours:
  - Cuándo abres, festivos y vacaciones
  - Quando você abre, feriados e férias
  - When you open, holidays and breaks
services: [Servicios y clases, Serviços e aulas, Services and classes]
about_services:
  - Precios, duración y lugares
  - Preços, duração e vagas
  - Prices, lengths and places
staff: [Equipo y espacios, Equipe e espaços, Staff and rooms]
about_staff: [Quién atiende y cuándo, Quem atende e quando, "Who works, and when"]
rules: [Reglas y recordatorios, Regras e lembretes, Rules and reminders]
about_rules:
  - Anticipación, cambios y avisos
  - Antecedência, mudanças e avisos
  - Notice, changes and reminders
questions: [Preguntas sin respuesta, Perguntas sem resposta, Unanswered questions]
about_questions:
  - Enséñale lo que aún no sabe
  - Ensine o que ele ainda não sabe
  - Teach it what it does not know yet
documents: [Documentos, Documentos, Documents]
about_documents:
  - Políticas y preguntas frecuentes
  - Políticas e perguntas frequentes
  - Policies and common questions
catalog: [Catálogo, Catálogo, Catalog]
about_catalog:
  - Productos, precios y existencias
  - Produtos, preços e estoque
  - Products, prices and stock
wording: [Mensajes, Mensagens, Wording]
about_wording:
  - El saludo y otras frases, a tu manera
  - A saudação e outras frases, do seu jeito
  - The welcome and other messages, your way
connections: [Conexiones, Conexões, Connections]
about_connections:
  - WhatsApp, calendario y más
  - WhatsApp, calendário e mais
  - WhatsApp, calendar and more
import: [Subir una hoja de cálculo, Enviar uma planilha, Upload a spreadsheet]
about_import:
  - Catálogo, pedidos, contactos o reservas
  - Catálogo, pedidos, contatos ou reservas
  - Catalog, orders, contacts or bookings
history: [Historial de cambios, Histórico de mudanças, History of changes]
about_history:
  - Vuelve a una versión anterior
  - Volte a uma versão anterior
  - Go back to an earlier version
conflict:
  - «{name}» cambió en la carpeta del servidor, pero {author} también lo editó aquí ({when}). Sigue en uso lo editado aquí.
  - “{name}” mudou na pasta do servidor, mas {author} também editou aqui ({when}). Continua valendo o que foi editado aqui.
  - “{name}” changed in the server's folder, but {author} also edited it here ({when}). What was edited here is still in use.
use_file: [Usar el archivo, Usar o arquivo, Use the file]
use_file_sure:
  - ¿Reemplazar lo editado aquí por el archivo? Quedará en el historial.
  - Trocar o que foi editado aqui pelo arquivo? Ficará no histórico.
  - Replace what was edited here with the file? It stays in the history.
broken_file:
  - Un archivo del servidor tiene un error. Sigue en uso su última versión buena.
  - Um arquivo do servidor tem um erro. A última versão boa continua valendo.
  - A file on the server has a mistake. Its last good version is still in use.

# The business
field_name: [Nombre, Nome, Name]
field_address: [Dirección, Endereço, Address]
field_phone: [Teléfono, Telefone, Phone]
field_website: [Sitio web, Site, Website]
field_language: [Idioma, Idioma, Language]
hint_language:
  - El habitual. A cada cliente se le responde en el suyo.
  - O de costume. Cada cliente é atendido no idioma dele.
  - The usual one. Each customer is answered in their own.
field_timezone: [Zona horaria, Fuso horário, Time zone]
hint_timezone:
  - Si la cambias, revisa las reservas ya hechas.
  - Se mudar, confira as reservas já feitas.
  - If you change it, check the bookings already made.
field_country: [País, País, Country]
hint_country:
  - Define los festivos y los teléfonos locales.
  - Define os feriados e os telefones locais.
  - Decides public holidays and local phone numbers.
field_currency: [Moneda, Moeda, Currency]
hint_currency:
  - Cambiarla no convierte los precios.
  - Mudar a moeda não converte os preços.
  - Changing it does not convert prices.
lead_hours:
  - Si cierras al mediodía, añade un segundo turno. Las reservas ya hechas no cambian.
  - Se você fecha para o almoço, adicione um segundo turno. As reservas já feitas não mudam.
  - If you close for lunch, add a second period. Bookings already made do not change.
field_hours: [Horario, Horário, Hours]
field_closed: [Días cerrados, Dias fechados, Closed dates]
hint_closed:
  - Festivos y vacaciones, junto al horario
  - Feriados e férias, junto do horário
  - Holidays and breaks, beside the hours
field_closed_on_holidays:
  - Cerrar en los festivos nacionales
  - Fechar nos feriados nacionais
  - Close on public holidays
closed: [Cerrado, Fechado, Closed]
from: [Desde, De, From]
to: [Hasta, Até, To]
day: [Día, Dia, Day]
add_period: [Añadir turno, Adicionar turno, Add a period]
add_dates: [Añadir fechas, Adicionar datas, Add dates]
copy_monday: [Copiar hasta el viernes, Copiar até sexta, Copy through Friday]

# Rules
bookings: [Reservas, Reservas, Bookings]
field_notice_minutes: [Anticipación mínima, Antecedência mínima, Least notice]
hint_notice_minutes:
  - Entre el momento de reservar y la cita.
  - Entre a hora de reservar e o atendimento.
  - Between booking and the start.
field_horizon_days: [Días de agenda abierta, Dias de agenda aberta, Days open for booking]
hint_horizon_days: [Contados desde hoy., Contados a partir de hoje., Counted from today.]
field_step_minutes: [Ofrecer horarios cada, Oferecer horários a cada, Offer a start every]
hint_step_minutes:
  - "Con 30 minutos: 9:00, 9:30, 10:00…"
  - "Com 30 minutos: 9:00, 9:30, 10:00…"
  - "With 30 minutes: 9:00, 9:30, 10:00…"
field_cutoff_minutes:
  - Límite para cambiar o cancelar
  - Limite para mudar ou cancelar
  - Cut-off for changes
hint_cutoff_minutes:
  - Más cerca de la cita, lo decide una persona.
  - Mais perto do horário, quem decide é uma pessoa.
  - Closer to the start, a person decides.
field_proposal_minutes: [Tiempo para confirmar, Tempo para confirmar, Time to confirm]
hint_proposal_minutes:
  - Después, se vuelve a revisar la agenda.
  - Depois disso, a agenda é conferida de novo.
  - After that, the agenda is checked again.
field_hold_minutes: [Guardar un lugar liberado, Segurar uma vaga liberada, Hold a freed place for]
hint_hold_minutes:
  - Para quien va primero en la lista de espera.
  - Para o primeiro da lista de espera.
  - For the first on the waitlist.
field_reminder_minutes: [Recordatorios, Lembretes, Reminders]
before: ["{span} antes", "{span} antes", "{span} before"]
field_follow_up_minutes:
  - Retomar una reserva a medias tras
  - Retomar uma reserva incompleta após
  - Follow up an unfinished booking after
hint_follow_up_minutes:
  - Se escribe una sola vez.
  - É enviada uma única mensagem.
  - Only one message is sent.
field_quiet_hours: [Horas de silencio, Horário de silêncio, Quiet hours]
hint_quiet_hours:
  - No se envían recordatorios, pero sí respuestas.
  - Não saem lembretes, mas as respostas sim.
  - No reminders go out, but replies do.
no_limit: [Sin límite, Sem limite, No limit]
never: [Nunca, Nunca, Never]

# Wording
lead_wording:
  - Escribe cada frase a tu manera, o déjala vacía para usar la que ves en gris.
  - Escreva cada frase do seu jeito, ou deixe em branco para usar a que aparece em cinza.
  - Write each message your way, or leave it empty to use the one shown in grey.
field_welcome: [Saludo, Saudação, Welcome]
field_welcome_thanks: [Cuando dan las gracias, Quando agradecem, When they say thanks]
field_no_answer: [Cuando no sabe la respuesta, Quando não sabe a resposta, When it does not know]
field_propose_book: [Al proponer una reserva, Ao propor uma reserva, Proposing a booking]
field_done_book: [Al confirmar una reserva, Ao confirmar uma reserva, Confirming a booking]
field_done_cancel: [Al cancelar una reserva, Ao cancelar uma reserva, Cancelling a booking]
field_handoff: [Al pasar a una persona, Ao passar para uma pessoa, Passing to a person]
field_answer_later: [Cuando está cerrado, Quando está fechado, When you are closed]
keep_booking:
  - "Incluye {{booking}}: ahí van los datos de la reserva."
  - "Inclua {{booking}}: ali entram os dados da reserva."
  - "Include {{booking}}: the booking's details go there."
keep_day:
  - "Incluye {{day}} y {{time}}: el día y la hora en que abres."
  - "Inclua {{day}} e {{time}}: o dia e a hora em que você abre."
  - "Include {{day}} and {{time}}: when you next open."

# Services and staff
no_services: [Aún no hay nada para reservar, Ainda não há nada para reservar, Nothing to book yet]
no_services_why:
  - Un servicio se reserva a cualquier hora libre. Una clase tiene horario fijo y lugares.
  - Um serviço é marcado em qualquer horário livre. Uma aula tem horário fixo e vagas.
  - A service is booked at any free time. A class has fixed times and places.
new_service: [Nuevo servicio, Novo serviço, New service]
new_class: [Nueva clase, Nova aula, New class]
class: [Clase, Aula, Class]
places: ["{count} lugares", "{count} vagas", "{count} places"]
places_one: [1 lugar, 1 vaga, 1 place]
field_price: [Precio, Preço, Price]
hint_price:
  - Déjalo vacío para no dar precio.
  - Deixe em branco para não informar.
  - Leave it empty to give no price.
field_minutes: [Duración en minutos, Duração em minutos, Length in minutes]
field_buffer_minutes: [Minutos libres después, Minutos livres depois, Free minutes afterwards]
hint_buffer_minutes: [Para limpiar o descansar., Para limpar ou descansar., To tidy up or rest.]
field_description: [Descripción, Descrição, Description]
field_aliases: [Otros nombres, Outros nomes, Other names]
hint_aliases:
  - Como le dicen tus clientes, separados por comas.
  - Como seus clientes chamam, separados por vírgulas.
  - What customers say, with commas between.
field_ask_party_size:
  - Preguntar cuántas personas vienen
  - Perguntar quantas pessoas vêm
  - Ask how many are coming
field_with: [Con quién o dónde, Com quem ou onde, "With whom, or where"]
with_service:
  - Cada reserva ocupa a uno de los marcados.
  - Cada reserva ocupa um dos marcados.
  - Each booking takes one of those ticked.
with_class:
  - La clase ocupa a todos los marcados.
  - A aula ocupa todos os marcados.
  - The class takes all of those ticked.
field_sessions: [Horarios de cada semana, Horários de cada semana, Weekly times]
field_time: [Hora, Hora, Time]
add_session: [Añadir horario, Adicionar horário, Add a time]
field_seats: [Lugares, Vagas, Places]
bookings_stay:
  - Si cambias un horario, las reservas ya hechas se quedan en el anterior.
  - Se você mudar um horário, as reservas já feitas ficam no anterior.
  - If you change a time, bookings already made stay at the old one.
has_bookings:
  - "Tiene {count} reservas próximas. Si lo eliminas, no se cancelan ni se avisa a nadie: muévelas o cancélalas antes en la agenda."
  - "Há {count} reservas futuras. Se você excluir, elas não são canceladas e ninguém é avisado: mude ou cancele antes na agenda."
  - "There are {count} upcoming bookings. Removing it cancels none and tells nobody: move or cancel them first in the agenda."
has_bookings_one:
  - "Tiene una reserva próxima. Si lo eliminas, no se cancela ni se avisa a nadie: muévela o cancélala antes en la agenda."
  - "Há uma reserva futura. Se você excluir, ela não é cancelada e ninguém é avisado: mude ou cancele antes na agenda."
  - "There is one upcoming booking. Removing it does not cancel that or tell anyone: move or cancel it first in the agenda."
needs_someone:
  - Marca al menos una persona o un espacio.
  - Marque pelo menos uma pessoa ou um espaço.
  - Tick at least one person or room.
needs_session:
  - Añade al menos un horario.
  - Adicione pelo menos um horário.
  - Add at least one weekly time.
only_giver:
  - «{service}» se quedaría sin nadie. Asígnalo antes a alguien más.
  - “{service}” ficaria sem ninguém. Passe antes para outra pessoa.
  - “{service}” would be left with nobody. Give it to someone else first.
no_staff:
  - Por ahora, una reserva a la vez
  - Por enquanto, uma reserva por vez
  - One booking at a time, for now
no_staff_why:
  - Si son varios, añade a cada persona, sala o mesa, empezando por ti.
  - Se são vários, adicione cada pessoa, sala ou mesa, começando por você.
  - If there are more of you, add each person, room or table, starting with yourself.
new_resource: [Añadir persona o espacio, Adicionar pessoa ou espaço, Add a person or room]
party: [Capacidad, Capacidade, Seats]
hint_party:
  - "Solo para mesas o salas: cuántas personas caben."
  - "Só para mesas ou salas: quantas pessoas cabem."
  - "Only for tables or rooms: how many people fit."
gives: [Servicios, Serviços, Services]
own_hours:
  - Tiene su propio horario, dentro del horario del negocio
  - Tem horário próprio, dentro do horário do negócio
  - Has their own hours, within the business's
days_off: [Días libres, Folgas, Days off]
field_calendar: [Calendario de Google, Google Agenda, Google Calendar]
hint_calendar:
  - Opcional. La dirección del calendario, que suele ser su correo.
  - Opcional. O endereço da agenda, que costuma ser o e-mail.
  - Optional. The calendar's address, which is usually its email.
field_calendar_slots:
  - Ofrecer solo los eventos marcados como «Disponible»
  - Oferecer só os eventos marcados como “Livre”
  - Offer only the events marked “Free”

# Documents and questions
lead_documents:
  - El asistente responde con lo que dicen. Cualquier cliente puede llegar a leerlos.
  - O assistente responde com o que está neles. Qualquer cliente pode acabar lendo.
  - The assistant answers from these. Any customer may be shown what they say.
no_documents: [Aún no hay documentos, Ainda não há documentos, No documents yet]
no_documents_why:
  - "Empieza por lo que más te preguntan: cómo pagar, cómo llegar, qué traer."
  - "Comece pelo que mais perguntam: como pagar, como chegar, o que levar."
  - "Start with what you are asked most: how to pay, how to get there, what to bring."
new_document: [Escribir un documento, Escrever um documento, Write a document]
upload_document:
  - O sube uno que ya tengas
  - Ou envie um que você já tem
  - Or upload one that you have
hint_upload:
  - PDF o texto, de hasta 4 MB. Reemplaza al que tenga el mismo nombre.
  - PDF ou texto, de até 4 MB. Substitui o que tiver o mesmo nome.
  - PDF or text, up to 4 MB. It replaces one with the same name.
upload: [Subir, Enviar, Upload]
too_big:
  - Este archivo pasa de 4 MB. Divídelo en partes.
  - Este arquivo passa de 4 MB. Divida em partes.
  - This file is over 4 MB. Split it into parts.
download: [Descargar, Baixar, Download]
not_editable:
  - Este documento no se puede editar aquí. Para cambiarlo, sube otro con el mismo nombre.
  - Este documento não pode ser editado aqui. Para mudar, envie outro com o mesmo nome.
  - This document cannot be edited here. To change it, upload another with the same name.
field_title: [Título, Título, Title]
field_text: [Texto, Texto, Text]
hint_text:
  - "Pon un título corto sobre cada tema, en una línea que empiece por ## y un espacio."
  - "Ponha um título curto sobre cada assunto, numa linha que comece com ## e um espaço."
  - "Put a short heading over each subject, on a line that starts with ## and a space."
lead_questions:
  - Responde una vez y el asistente lo sabrá desde ahora. A quien ya preguntó no se le escribe.
  - Responda uma vez e o assistente passa a saber. Quem já perguntou não recebe mensagem.
  - Answer once, and the assistant knows it from now on. Those who already asked get no message.
no_questions: [Nada pendiente, Nada pendente, Nothing is waiting]
no_questions_why:
  - Cuando el asistente no sepa algo, la pregunta aparecerá aquí.
  - Quando o assistente não souber algo, a pergunta aparece aqui.
  - When the assistant does not know something, the question appears here.
asked: ["{count} veces", "{count} vezes", "Asked {count} times"]
asked_one: [Una vez, Uma vez, Asked once]
field_question: [Pregunta, Pergunta, Question]
hint_question:
  - Quita cualquier dato personal.
  - Tire qualquer dado pessoal.
  - Take out anything personal.
field_answer: [Respuesta, Resposta, Answer]
save_answer: [Guardar respuesta, Salvar resposta, Save answer]
dismiss: [Descartar, Descartar, Dismiss]
see_chat: [Ver chat, Ver conversa, See chat]
answered:
  - Listo. El asistente ya sabe responderla.
  - Pronto. O assistente já sabe responder.
  - Done. The assistant can answer it now.
dismissed: [Pregunta descartada., Pergunta descartada., Question dismissed.]

# The catalog and spreadsheets
search_products: [Buscar un producto, Buscar um produto, Search for a product]
field_stock: [Existencias, Estoque, Stock]
hint_product:
  - Deja vacío lo que no quieras informar.
  - Deixe em branco o que não quiser informar.
  - Leave empty what you would rather not say.
in_stock: ["Hay {count}", "{count} em estoque", "{count} in stock"]
sold_out: [Agotado, Esgotado, Sold out]
more_products:
  - Hay más productos. Búscalos por su nombre.
  - Há mais produtos. Busque pelo nome.
  - There are more products. Search for them by name.
no_match: [Ningún producto coincide, Nenhum produto encontrado, No product matches]
no_products: [Aún no hay productos, Ainda não há produtos, No products yet]
no_products_why:
  - Añádelos y el asistente dirá cuánto cuestan y si quedan.
  - Adicione e o assistente dirá quanto custam e se há em estoque.
  - Add them, and the assistant will say what they cost and whether you have any.
new_product: [Añadir un producto, Adicionar um produto, Add a product]
outside:
  - El catálogo viene de otro sistema
  - O catálogo vem de outro sistema
  - The catalog comes from another system
outside_why:
  - Cambia allí los precios y las existencias.
  - Mude os preços e o estoque por lá.
  - Change prices and stock there.
part_business: [Ajustes del negocio, Ajustes do negócio, Business set-up]
part_catalog: [Catálogo, Catálogo, Catalog]
part_orders: [Pedidos, Pedidos, Orders]
part_contacts: [Contactos, Contatos, Contacts]
part_bookings: [Reservas, Reservas, Bookings]
columns_catalog:
  - Una fila por producto, con las columnas Nombre y Precio. Si quieres, también Código, Descripción y Existencias.
  - Uma linha por produto, com as colunas Nome e Preço. Se quiser, também Código, Descrição e Estoque.
  - One row for each product, with the columns Name and Price. You may add SKU, Description and Stock.
columns_orders:
  - Una fila por pedido, con las columnas Pedido, Teléfono y Estado. Si quieres, también Detalle.
  - Uma linha por pedido, com as colunas Pedido, Telefone e Status. Se quiser, também Detalhe.
  - One row for each order, with the columns Order, Phone and Status. You may add Detail.
columns_contacts:
  - Una fila por persona, con la columna Teléfono. Si quieres, también Nombre, Correo y Notas.
  - Uma linha por pessoa, com a coluna Telefone. Se quiser, também Nome, E-mail e Notas.
  - One row for each person, with the column Phone. You may add Name, Email and Notes.
columns_bookings:
  - Una fila por reserva, con las columnas Teléfono, Servicio, Fecha y Hora. Si quieres, también Nombre.
  - Uma linha por reserva, com as colunas Telefone, Serviço, Data e Hora. Se quiser, também Nome.
  - One row for each booking, with the columns Phone, Service, Date and Time. You may add Name.
sheet: [Archivo, Arquivo, File]
hint_sheet:
  - Excel o CSV, de hasta 4 MB. Añade y actualiza filas; no borra ninguna.
  - Excel ou CSV, de até 4 MB. Adiciona e atualiza linhas; não apaga nenhuma.
  - Excel or CSV, up to 4 MB. It adds and updates rows, and removes none.
preview: [Ver vista previa, Ver prévia, Preview]
would_import: [Esto es lo que cambiaría, Isto é o que mudaria, This is what would change]
nothing_yet: [Aún no se ha guardado nada., Nada foi salvo ainda., Nothing has been saved yet.]
rows_new: ["Nuevas: {count}", "Novas: {count}", "New: {count}"]
rows_changed: ["Con cambios: {count}", "Alteradas: {count}", "Changed: {count}"]
rows_unchanged: ["Iguales: {count}", "Iguais: {count}", "Unchanged: {count}"]
rows_cancelled:
  - "Canceladas, se omiten: {count}"
  - "Canceladas, ficam de fora: {count}"
  - "Cancelled, left out: {count}"
unread:
  - "Estas columnas no se usan: {columns}."
  - "Estas colunas não são usadas: {columns}."
  - "These columns are not used: {columns}."
apply: [Aplicar los cambios, Aplicar as mudanças, Apply the changes]
imported: ["Listo, ya está guardado", "Pronto, já está salvo", "Done, it is saved"]
row: ["Fila {number}", "Linha {number}", "Row {number}"]

# Connections
lead_connections:
  - Las activa quien instaló el asistente, porque sus claves se guardan en el servidor.
  - Quem ativa é quem instalou o assistente, porque as chaves ficam no servidor.
  - Whoever installed the assistant switches these on, since their keys stay on the server.
link_whatsapp: [WhatsApp, WhatsApp, WhatsApp]
does_whatsapp:
  - Recibe y envía los mensajes.
  - Recebe e envia as mensagens.
  - Receives and sends messages.
link_model: [Inteligencia artificial, Inteligência artificial, AI model]
does_model:
  - Entiende los mensajes más difíciles.
  - Entende as mensagens mais difíceis.
  - Understands the harder messages.
link_voice: [Notas de voz, Áudios, Voice notes]
does_voice: [Las convierte en texto., Transforma os áudios em texto., Turns them into text.]
link_calendar: [Calendario, Calendário, Calendar]
does_calendar:
  - Sincroniza las reservas con Google.
  - Sincroniza as reservas com o Google.
  - Keeps bookings in step with Google.
link_crm: [CRM, CRM, CRM]
does_crm:
  - Copia los contactos a tu sistema de ventas.
  - Copia os contatos para seu sistema de vendas.
  - Copies contacts to your sales system.
link_alerts: [Avisos, Avisos, Alerts]
does_alerts:
  - Te avisa cuando alguien te necesita.
  - Avisa quando alguém precisa de você.
  - Tells you when someone needs you.
link_other: [Otras funciones, Outras funções, Other features]
does_other: [Añadidas a tu instalación., Adicionadas à sua instalação., Added to your installation.]
state_on: [Activa, Ativa, On]
state_off: [Apagada, Desligada, Off]
state_ok: [Funciona, Funciona, Working]
state_warn: [Por revisar, A conferir, Needs a look]
state_bad: [Con fallas, Com falhas, Failing]
failing_since: ["Falla desde: {when}", "Falha desde: {when}", "Failing since {when}"]
check: [Comprobar ahora, Verificar agora, Check now]
checked: ["Última comprobación: {when}", "Última verificação: {when}", "Checked at {when}"]

# History
lead_history:
  - Se guardan las últimas 30 versiones de los ajustes, del catálogo y de cada documento.
  - Ficam guardadas as últimas 30 versões dos ajustes, do catálogo e de cada documento.
  - The last 30 versions of the set-up, the catalog and each document are kept.
from_folder: [Quien instaló el asistente, Quem instalou o assistente, Whoever installed the assistant]
in_use: [En uso, Em uso, In use]
was_removed: [eliminado, excluído, removed]
was_restored: [versión recuperada, versão recuperada, restored]
restore: [Recuperar, Recuperar, Restore]
restore_sure:
  - ¿Dejar «{name}» como estaba ({when})? Se deshacen todos sus cambios posteriores.
  - Deixar “{name}” como estava ({when})? Todas as mudanças posteriores são desfeitas.
  - Put “{name}” back as it was on {when}? All of its later changes are undone.
restore_all_sure:
  - "¿Dejar todos los ajustes como estaban ({when})? Se deshacen estos cambios posteriores:"
  - "Deixar todos os ajustes como estavam ({when})? Estas mudanças posteriores são desfeitas:"
  - "Put the whole set-up back as it was on {when}? These later changes are undone:"
restored: [Versión recuperada., Versão recuperada., Version restored.]

# The loaders' mistakes
bad: ["{text}", "{text}", "{text}"]
bad_more: ["Y {count} más.", "E mais {count}.", "And {count} more."]
bad_missing: [Falta este dato., Falta este dado., This is missing.]
bad_time:
  - "Revisa las horas: falta una, o el inicio y el final no cuadran."
  - "Confira os horários: falta um, ou o início e o fim não batem."
  - "Check the times: one is missing, or the start and the end do not fit."
bad_price:
  - «{value}» no se entiende como precio. Escribe solo el número, como 45000 o 12.50.
  - Não deu para entender “{value}” como preço. Escreva só o número, como 45000 ou 12,50.
  - “{value}” cannot be read as a price. Write the number alone, such as 45000 or 12.50.
bad_range:
  - Escribe un número entero entre {least} y {most}.
  - Escreva um número inteiro de {least} a {most}.
  - Write a whole number from {least} to {most}.
bad_count:
  - «{value}» no es un número entero.
  - “{value}” não é um número inteiro.
  - “{value}” is not a whole number.
bad_phone:
  - «{value}» no es un teléfono válido.
  - “{value}” não é um telefone válido.
  - “{value}” is not a valid phone number.
bad_date:
  - "Revisa las fechas: deben llevar año, ir en orden y abarcar un año como máximo."
  - "Confira as datas: devem ter o ano, estar em ordem e cobrir no máximo um ano."
  - "Check the dates: they need a year, must be in order, and can span a year at most."
bad_overlap:
  - "{one} se cruza con {other}."
  - "{one} coincide com {other}."
  - "{one} overlaps {other}."
bad_clash:
  - "{one} se cruza con «{service}» ({other}), que ocupa a la misma persona o espacio."
  - "{one} coincide com “{service}” ({other}), que ocupa a mesma pessoa ou espaço."
  - "{one} overlaps “{service}” ({other}), which needs the same person or room."
bad_nobody:
  - Nadie podría atenderlo con este horario. Amplía el del negocio o el de quien lo da.
  - Ninguém poderia atender com este horário. Amplie o do negócio ou o de quem atende.
  - Nobody could give it with these hours. Widen the business's, or those of whoever gives it.
bad_too_long:
  - "No cabe en el horario: el turno más largo es de {most} minutos."
  - "Não cabe no horário: o turno mais longo tem {most} minutos."
  - "It does not fit the hours: the longest period has {most} minutes."
bad_seatless:
  - Para preguntar cuántos vienen, cada mesa o sala necesita su capacidad.
  - Para perguntar quantos vêm, cada mesa ou sala precisa da sua capacidade.
  - To ask how many are coming, each table or room needs its seats.
bad_quiet:
  - Deja al menos una hora del día libre.
  - Deixe pelo menos uma hora do dia livre.
  - Leave at least an hour of the day free.
bad_braces:
  - "Entre llaves solo puede ir: {value}."
  - "Entre chaves só pode ir: {value}."
  - "Braces can only hold: {value}."
bad_kept: ["Debe incluir {value}.", "Precisa incluir {value}.", "It must include {value}."]
bad_calendar:
  - Google aún no está conectado. Pídeselo a quien instaló el asistente, o deja vacío el calendario.
  - O Google ainda não está conectado. Peça a quem instalou o assistente, ou deixe a agenda em branco.
  - Google is not connected yet. Ask whoever installed the assistant, or leave the calendar empty.
bad_service:
  - «{value}» no es uno de tus servicios. Escríbelo como aparece en tus ajustes, o créalo antes.
  - “{value}” não é um dos seus serviços. Escreva como aparece nos ajustes, ou crie antes.
  - “{value}” is not one of your services. Write it as it is in Set-up, or add it first.
bad_resource:
  - «{value}» no está en tu equipo ni en tus espacios. Corrige el nombre, o deja la celda vacía.
  - “{value}” não está na sua equipe nem nos seus espaços. Corrija o nome, ou deixe a célula vazia.
  - “{value}” is not among your staff or rooms. Mend the name, or leave the cell empty.
bad_twin:
  - Ya existe «{value}». Elige otro nombre.
  - Já existe “{value}”. Escolha outro nome.
  - There is already a “{value}”. Choose another name.
bad_lacks:
  - Esa versión eliminaría «{value}», que tiene reservas próximas. Muévelas o cancélalas antes.
  - Essa versão excluiria “{value}”, que tem reservas futuras. Remarque ou cancele antes.
  - That version would remove “{value}”, which has upcoming bookings. Move or cancel them first.
bad_several:
  - Hay varios productos con ese nombre o código. Cada uno necesita su propio código.
  - Há vários produtos com esse nome ou código. Cada um precisa do seu próprio código.
  - Several products have that name or SKU. Each needs its own SKU.
bad_website:
  - «{value}» no es un sitio web. Escríbelo como minegocio.com.
  - “{value}” não é um site. Escreva como meunegocio.com.br.
  - “{value}” is not a website. Write it like mybusiness.com.
save_as_pdf:
  - Este tipo de archivo no se puede leer. Guárdalo como PDF y súbelo de nuevo.
  - Não dá para ler este tipo de arquivo. Salve como PDF e envie de novo.
  - This kind of file cannot be read. Save it as PDF and upload it again.
needs_time:
  - "{day}: falta la hora de apertura o la de cierre."
  - "{day}: falta a hora de abrir ou a de fechar."
  - "{day}: the opening or the closing time is missing."
backwards:
  - "{day}: abre a las {opens} y cierra a las {closes}. Revisa el orden; un turno de noche puede cerrar hasta las 06:00."
  - "{day}: abre às {opens} e fecha às {closes}. Confira a ordem; um turno da noite pode fechar até as 06:00."
  - "{day}: it opens at {opens} and closes at {closes}. Check their order; an overnight period must close by 06:00."
heading_name: [Nombre, Nome, Name]
heading_price: [Precio, Preço, Price]
heading_order: [Pedido, Pedido, Order]
heading_phone: [Teléfono, Telefone, Phone]
heading_status: [Estado, Status, Status]
heading_service: [Servicio, Serviço, Service]
heading_start: [Fecha, Data, Date]
bad_column:
  - "Falta una columna con este título: {columns}."
  - "Falta uma coluna com este título: {columns}."
  - "A column with this heading is missing: {columns}."
bad_header:
  - Falta alguna de las columnas indicadas. Revisa sus títulos.
  - Falta alguma das colunas indicadas. Confira os títulos.
  - One of the columns named on this page is missing. Check the headings.
bad_sheet:
  - Guarda el archivo como Excel (.xlsx) o CSV.
  - Salve o arquivo como Excel (.xlsx) ou CSV.
  - Save the file as Excel (.xlsx) or CSV.
bad_twice:
  - Repite la fila {other}, con otros valores.
  - Repete a linha {other}, com outros valores.
  - It repeats row {other}, with other values.
bad_booking:
  - Ese horario está ocupado o fuera del horario de atención.
  - Esse horário está ocupado ou fora do expediente.
  - That time is taken, or outside the hours.
bad_name:
  - El documento debe ser PDF o texto, y su nombre debe llevar letras o números.
  - O documento deve ser PDF ou texto, e o nome deve ter letras ou números.
  - A document must be PDF or text, with letters or digits in its name.
bad_booked:
  - "«{service}» se cruzaría con la reserva de {name} ({when}). Muévela o cancélala antes."
  - "“{service}” coincidiria com a reserva de {name} ({when}). Remarque ou cancele antes."
  - "“{service}” would clash with the booking for {name} ({when}). Move or cancel it first."
product_taken:
  - Ya hay un producto con ese nombre. Búscalo para cambiarlo.
  - Já existe um produto com esse nome. Procure por ele para alterar.
  - There is already a product with that name. Search for it to change it.
bad_taken:
  - Ya hay un documento con ese título.
  - Já existe um documento com esse título.
  - There is already a document with that title.
bad_scanned:
  - Este PDF es una imagen escaneada. Escribe su texto en un documento.
  - Este PDF é uma imagem digitalizada. Escreva o texto num documento.
  - This PDF is a scanned image. Write its text in a document.
bad_unreadable:
  - No se pudo leer el archivo. Guárdalo de nuevo, sin contraseña.
  - Não foi possível ler o arquivo. Salve de novo, sem senha.
  - The file could not be read. Save it again, without a password.
bad_outdated:
  - Alguien guardó un cambio antes que tú. Recarga la página y repite el tuyo.
  - Alguém salvou uma mudança antes de você. Recarregue a página e repita a sua.
  - Someone else saved a change first. Reload the page and make yours again.
