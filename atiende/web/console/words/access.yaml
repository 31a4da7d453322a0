log_in: [Entrar, Entrar, Log in]
log_out: [Cerrar sesión, Sair, Log out]
username: [Usuario o correo, Usuário ou e-mail, Username or e-mail]
password: [Contraseña, Senha, Password]
name: [Tu nombre, Seu nome, Your name]
wrong: [El usuario o la contraseña no coinciden., Usuário ou senha incorretos., The username or password is wrong.]
too_many:
  - Demasiados intentos. Espera 15 minutos.
  - Tentativas demais. Aguarde 15 minutos.
  - Too many attempts. Wait 15 minutes.
forgot:
  - ¿Olvidaste tu contraseña? Pide un enlace nuevo a quien administra el negocio.
  - Esqueceu a senha? Peça um novo link a quem administra o negócio.
  - Forgot your password? Ask the business's owner for a new link.
welcome: [Crea tu cuenta, Crie sua conta, Create your account]
new_password: [Cambiar contraseña, Trocar senha, Change password]
current: [Contraseña actual, Senha atual, Current password]
wrong_current: [Esa no es tu contraseña actual., Essa não é a sua senha atual., That is not your current password.]
too_short:
  - Usa al menos {count} caracteres.
  - Use pelo menos {count} caracteres.
  - Use at least {count} characters.
name_taken: [Ese usuario ya existe., Esse usuário já existe., That username is taken.]
link_used:
  - Este enlace ya se usó o caducó. Pide uno nuevo.
  - Este link já foi usado ou expirou. Peça um novo.
  - This link has been used or has expired. Ask for a new one.
language: [Idioma, Idioma, Language]
team: [Equipo con acceso, Equipe com acesso, People with access]
owner: [Administra, Administra, Owner]
staff: [Equipo, Equipe, Staff]
roles:
  - El equipo usa los chats, la agenda y los contactos. Quien administra ve además los ajustes y los resultados.
  - A equipe usa as conversas, a agenda e os contatos. Quem administra também vê os ajustes e os resultados.
  - Staff use the inbox, the agenda and contacts. An owner also has set-up and results.
invite_staff: [Invitar a alguien del equipo, Convidar alguém da equipe, Invite a staff member]
invite_owner: [Invitar a quien administre, Convidar quem administra, Invite an owner]
link:
  - Envía este enlace a esa persona. Sirve una sola vez, durante tres días.
  - Envie este link para essa pessoa. Ele vale uma única vez, por três dias.
  - Send this link to that person. It works once, for three days.
reset: [Enlace de contraseña, Link de senha, Password link]
remove: [Quitar, Remover, Remove]
remove_sure: ["¿Quitar el acceso de {name}?", "Remover o acesso de {name}?", "Remove access for {name}?"]
removed: [Acceso quitado., Acesso removido., Access removed.]
not_yourself: [No puedes quitar tu propio acceso., Você não pode remover o próprio acesso., You cannot remove your own access.]
