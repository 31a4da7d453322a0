title: [Algo no salió bien, Algo deu errado, Something went wrong]
not_found: [Eso ya no existe., Isso não existe mais., That no longer exists.]
invalid:
  - Hay un dato que no es válido. Revisa el formulario.
  - Há um dado inválido. Confira o formulário.
  - One of the values is not valid. Check the form.
missing: [Falta completar un campo., Falta preencher um campo., A field is still empty.]
forged:
  - Esta página caducó. Recárgala e inténtalo de nuevo.
  - Esta página expirou. Recarregue e tente de novo.
  - This page has expired. Reload it and try again.
owner_only:
  - Solo quien administra el negocio puede hacer esto.
  - Só quem administra o negócio pode fazer isso.
  - Only the business's owner can do this.
logged_out:
  - Tu sesión terminó. Entra de nuevo en otra pestaña y recarga esta.
  - Sua sessão terminou. Entre de novo em outra aba e recarregue esta.
  - You have been logged out. Log in again in another tab, then reload this one.
offline: [Sin conexión. Reintentando…, Sem conexão. Tentando de novo…, No connection. Retrying…]
not_sent:
  - Se perdió la conexión. Lo que escribiste sigue aquí; inténtalo de nuevo.
  - A conexão caiu. O que você escreveu continua aqui; tente de novo.
  - The connection dropped. What you typed is still here; try again.
failed:
  - No se pudo completar. Inténtalo de nuevo.
  - Não foi possível concluir. Tente de novo.
  - That could not be done. Try again.
