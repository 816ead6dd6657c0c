# What pnpkit itself prints, in Spanish. A pack's `words` can give the same keys, under `phrases`.
subtitle: Un juego para imprimir
players: ["{count} jugador", "{count} jugadores"]
minutes: ["{count} minuto (aprox.)", "{count} minutos (aprox.)"]
minutes_between: "De {least} a {most} minutos (aprox.)"
sheets: ["{count} hoja", "{count} hojas"]
sheets_of: "**{sheets}** {paper}"
pages: ["página {pages}", "páginas {pages}"]
contents: Contenido
part_heading: Componente
count_heading: Cant.
stock_heading: Soporte
pages_heading: Páginas
paper: papel
card: cartulina
more_parts: "… y {count} más."
enough:
  - "**¿Poco papel?** La página {pages} basta para jugar."
  - "**¿Poco papel?** Las páginas {pages} bastan para jugar."
needs: También necesitas
printing: Impresión
actual_size: "Imprime en papel {paper} a **tamaño real** (100\u00a0%), nunca con «ajustar a la página»."
stock_pages: "**{stock}:** {pages} ({sheets})."
cricut_prints: "No imprimas estas desde el PDF, pues las imprime el programa de la Cricut. {stocks}"
one_sided: Imprime a una cara.
two_sided_long: Imprime a **doble cara, girando por el borde largo**.
two_sided_short: Imprime a **doble cara, girando por el borde corto**.
empty_pages: Imprime también las páginas vacías, para que cada reverso quede detrás de su anverso.
feed_again: >-
  Imprime los anversos ({first}). Voltea las hojas que llevan reverso ({fronts}) {turn}, vuelve a cargarlas en el mismo
  orden e imprime los reversos ({backs}). Prueba antes con una hoja.
turn_long: como las páginas de un libro
turn_short: de arriba abajo
assembly: Montaje
ruler: "Comprueba que la regla del borde de la página {page} mide 50\u00a0mm."
fold: Dobla por la línea discontinua ({pages}), con lo impreso hacia fuera, y pega las dos mitades.
cut: Recorta las piezas ({pages}){guide}.
cut_from_front: Recorta las piezas ({pages}) desde el anverso{guide}.
by_marks: ", de marca a marca, empezando por los cortes interiores"
by_lines: ", por las líneas finas"
by_outlines: ", por la línea blanca y negra que rodea cada una. El color de fuera de esa línea sobra"
others_by_marks: "Corta de marca a marca las que no tienen línea."
trim: Recorta cada hoja de un tablero sin quitar sus pestañas. Pega cada pestaña bajo la hoja que indica.
score: "Las líneas discontinuas son pliegues: no las cortes. Márcalas antes de recortar, con un cuchillo sin filo y
  una regla."
cut_hexagons: "Los hexágonos ({pages}) comparten cortes largos. Usa una regla y detente antes del borde de la hoja."
cut_holes: "Recorta o perfora los agujeros de las piezas ({pages})."
cut_corners: "Recorta las esquinas redondeadas ({pages})."
assemble_tuck_box: "**{parts}:** {slits}{halves}Dobla con la impresión hacia fuera y sigue los números: pega la
  pestaña larga (1), dobla dos pequeñas (2) y pega el fondo (3). Para cerrar, dobla las otras dos (4) y encaja la tapa
  (5)."
assemble_slits: "Corta las dos ranuras de la tapa, junto a las flechas."
assemble_two_pieces: "Las piezas 1/2 y 2/2 forman una sola caja: la pestaña 1 de cada una la une a la otra."
assemble_divider: "**{parts}:** coloca cada separador delante de las cartas que indica su pestaña."
assemble_standee: "**{parts}:** dobla cada pieza como una tienda y pega la pestaña rayada por dentro de la base."
assemble_die: "**{parts}:** forma un cubo con la impresión hacia fuera y pega por dentro todas las pestañas rayadas."
assemble_screen: "**{parts}:** dobla las alas hacia la cara de las líneas discontinuas, que mira a su jugador."
count_of_cards: ["{count} carta", "{count} cartas"]
count_of_pieces: ["{count} pieza", "{count} piezas"]
silhouette: "Corta {sheets} ({pages}) con la **Silhouette**, con el anverso hacia arriba y las marcas de registro
  activadas. La carpeta «cut» tiene un archivo por anverso, con su número de página."
machine_scores: "Pon la capa azul, «folds», en marcar y no en cortar."
cricut: "Para la **Cricut** ({pages}): carga cada PNG de la carpeta «cut», **dale el ancho que indica su nombre** y
  usa Print Then Cut."
back_to_back: Pega cada hoja de reversos ({pages}) detrás de la hoja anterior, borde con borde.
glue_backs: Pega cada reverso al anverso que tenía enfrente ({pages}).
bind: "**{title}** ({pages}): {steps}"
bind_cut: Corta por las marcas.
bind_loose: Ordena las hojas por su número de página y grápalas por un lado.
bind_fold: Dobla por la línea discontinua, con su página 1 por fuera.
bind_nested: >-
  Apila las hojas en orden, con la línea discontinua hacia arriba y su página 1 encima. Grapa dos veces en la línea
  y dobla con la página 1 por fuera.
bind_pouched: >-
  Dobla cada hoja por la línea discontinua, con lo impreso hacia fuera. Apílalas en orden
  y grapa los bordes abiertos, al lado contrario de los pliegues.
changes: "Cambios, ronda {number}"
take_out: "Retirar"
take_out_first: "Retira estas piezas del juego antes de añadir las nuevas."
put_in: "Añadir"
with_words: "con «{words}»"
secret_pieces: "Secreto: el manifiesto las nombra en «take_out»"
reason_heading: "Motivo"
changed: "cambiada"
surplus: "sobrante"
removed: "eliminada"
book_contents: Índice
poster_map: "{title}: orden de las hojas"
page_short: p.{page}
made: El programa pnpkit maquetó este juego.
remake: "**Para volver a crearlo:** el programa pnpkit maquetó este juego."
remake_from: "**Para volver a crearlo:** el programa pnpkit maquetó este juego con {settings}."
conjunction: "y"
setup_file: su archivo de preparación
seed_picks: La semilla decide sus partes aleatorias.
essentials:
  - Con el ajuste «essentials» cabe en {count} hoja.
  - Con el ajuste «essentials» cabe en {count} hojas.
setup: Preparación
hand: "{title} {number} de {count}"
name_heading: Nombre
text_heading: Texto
dice: Dados
total: Total
cover: Portada
cards: Cartas
box: "Caja"
dividers: "Separadores"
tabs: "Separadores"
standees: "Figuras"
die: "Dado"
screens: "Pantallas"
tokens: "Fichas"
tiles: "Losetas"
board: "Tablero"
rules: "Reglas"
seed: semilla {seed}
edition: edición {edition}
page: página {page}
backs: "{parts} (reversos)"
fold_note: dobla por la línea, pega y recorta
glue_note: cortar y pegar por el dorso
sheet: "hoja {sheet}: {neighbours}"
right_of: a la dcha. de {sheet}
left_of: a la izda. de {sheet}
below: bajo {sheet}
above: encima de {sheet}
trim_too: "; recórtala"
flap: Hoja {own}. Conserva esta pestaña y pégala bajo la hoja {sheet}
glue: Pegar
glue_side: "Pegar por dentro del borde libre del lateral"
glue_other_piece: "Pegar por dentro del lateral de la otra pieza"
glue_back: "Pegar dentro de la cara con muesca"
glue_front: "Pegar dentro de la cara con tapa"
lines_key: "Marcar las líneas discontinuas y cortar las continuas"
fold_in: "Doblar"
tuck_in: "Encajar"
slit: "Cortar"
holds: "Para {cards} de {thickness} mm, sin fundas"
holds_sleeved: "Para {cards} de {thickness} mm, con fundas"
count_of_dividers: ["{count} separador", "{count} separadores"]
inside: "Interior: {size} mm"
decimal_mark: ","
short_flap: bajo {sheet}
