# What pnpkit itself prints, in French. A pack's `words` can give the same keys, under `phrases`.
subtitle: Un jeu à imprimer
players: ["{count} joueur", "{count} joueurs"]
minutes: ["{count} minute (estimation)", "{count} minutes (estimation)"]
minutes_between: "{least} à {most} minutes (estimation)"
sheets: ["{count} feuille", "{count} feuilles"]
sheets_of: "**{sheets}** {paper}"
pages: ["page {pages}", "pages {pages}"]
contents: Contenu
part_heading: Élément
count_heading: Qté
stock_heading: Support
pages_heading: Pages
paper: papier
card: carton
more_parts: "… et {count} de plus."
enough:
  - "**Peu de papier\u00a0?** La page {pages} suffit pour jouer."
  - "**Peu de papier\u00a0?** Les pages {pages} suffisent pour jouer."
needs: Il vous faut aussi
printing: Impression
actual_size: "Imprimez au format {paper}, en **taille réelle** (100\u00a0%), sans «\u00a0ajuster à la page\u00a0»."
stock_pages: "**{stock}\u00a0:** {pages} ({sheets})."
cricut_prints: "N’imprimez pas celles-ci depuis le PDF, car le logiciel de la Cricut s’en charge. {stocks}"
one_sided: Imprimez en recto seul.
two_sided_long: Imprimez en **recto verso, retourné sur le bord long**.
two_sided_short: Imprimez en **recto verso, retourné sur le bord court**.
empty_pages: Imprimez aussi les pages vides, pour que chaque verso tombe derrière son recto.
feed_again: >-
  Imprimez les rectos ({first}). Retournez les feuilles qui ont un verso ({fronts}) {turn}, rechargez-les dans le même
  ordre, puis imprimez les versos ({backs}). Essayez d’abord avec une feuille.
turn_long: comme les pages d’un livre
turn_short: de haut en bas
assembly: Assemblage
ruler: "Vérifiez que la règle au bord de la page {page} mesure 50\u00a0mm."
fold: Pliez sur les tirets ({pages}), face imprimée à l’extérieur, et collez les deux moitiés.
cut: Découpez les pièces ({pages}){guide}.
cut_from_front: Découpez les pièces ({pages}) côté recto{guide}.
by_marks: ", de repère en repère, en commençant par les coupes intérieures"
by_lines: ", le long des traits fins"
by_outlines: ", le long du trait noir et blanc qui entoure chacune. La couleur au-delà de ce trait est une chute"
others_by_marks: "Coupez de repère en repère celles qui n’ont pas de trait."
trim: Découpez chaque feuille d’un plateau en gardant ses languettes. Collez chacune sous la feuille qu’elle indique.
score: "Les pointillés sont des plis\u00a0: ne les coupez pas. Marquez-les avant la découpe, avec une lame émoussée et
  une règle."
cut_hexagons: "Les hexagones ({pages}) partagent de longues coupes\u00a0: suivez une règle, et arrêtez-vous avant le
  bord de la feuille."
cut_holes: "Découpez ou percez les trous des pièces ({pages})."
cut_corners: "Arrondissez les coins le long de leur trait ({pages})."
assemble_tuck_box: "**{parts}\u00a0:** {slits}{halves}Pliez, impression à l’extérieur, et suivez les numéros\u00a0:
  collez la longue languette (1), rabattez deux petites (2), collez le fond (3). Pour fermer, rabattez les deux autres
  (4) et rentrez le couvercle (5)."
assemble_slits: "Coupez les deux fentes du couvercle, aux flèches."
assemble_two_pieces: "Les pièces 1/2 et 2/2 forment une seule boîte\u00a0: la languette 1 de chacune la relie à
  l’autre."
assemble_divider: "**{parts}\u00a0:** placez chaque intercalaire devant les cartes que son onglet désigne."
assemble_standee: "**{parts}\u00a0:** pliez chaque pièce en chevalet et collez la languette hachurée à l’intérieur du
  socle."
assemble_die: "**{parts}\u00a0:** pliez en cube, impression à l’extérieur, et collez chaque languette hachurée à
  l’intérieur."
assemble_screen: "**{parts}\u00a0:** repliez les volets vers la face aux pointillés, tournée vers son joueur."
count_of_cards: ["{count} carte", "{count} cartes"]
count_of_pieces: ["{count} pièce", "{count} pièces"]
silhouette: "Découpez {sheets} ({pages}) à la **Silhouette**, recto dessus, repères d’alignement activés. Le dossier
  «\u00a0cut\u00a0» contient un fichier par recto, sous son numéro de page."
machine_scores: "Réglez le calque bleu, «\u00a0folds\u00a0», sur rainer et non sur couper."
cricut: "Pour la **Cricut** ({pages}), chargez chaque PNG du dossier «\u00a0cut\u00a0», **donnez-lui la largeur
  indiquée dans son nom**, puis lancez Print Then Cut."
back_to_back: Collez chaque feuille de versos ({pages}) au dos de la précédente, bord à bord.
glue_backs: Collez chaque verso au recto qui lui faisait face ({pages}).
bind: "**{title}** ({pages}) : {steps}"
bind_cut: Coupez le long des repères.
bind_loose: Classez les feuillets par numéro de page, puis agrafez-les sur le côté.
bind_fold: Pliez sur les tirets, sa page 1 à l’extérieur.
bind_nested: >-
  Empilez les feuillets dans l’ordre, tirets vers le haut, sa page 1 dessus. Agrafez deux fois sur les tirets,
  puis pliez, la page 1 à l’extérieur.
bind_pouched: >-
  Pliez chaque feuillet sur les tirets, face imprimée à l’extérieur. Empilez-les dans l’ordre,
  puis agrafez les bords ouverts, à l’opposé des plis.
changes: "Modifications, série {number}"
take_out: "À retirer"
take_out_first: "Retirez ces pièces du jeu avant d’ajouter les nouvelles."
put_in: "À ajouter"
with_words: "avec «\u00a0{words}\u00a0»"
secret_pieces: "Secret\u00a0: le manifeste les nomme sous «\u00a0take_out\u00a0»"
reason_heading: "Motif"
changed: "modifié"
surplus: "en trop"
removed: "supprimé"
book_contents: Sommaire
poster_map: "{title}\u00a0: ordre des feuilles"
page_short: p.{page}
made: Ce jeu a été mis en page par le programme pnpkit.
remake: "**Pour le refaire\u00a0:** ce jeu a été mis en page par le programme pnpkit."
remake_from: "**Pour le refaire\u00a0:** le programme pnpkit a mis ce jeu en page avec {settings}."
conjunction: et
setup_file: son fichier de mise en place
seed_picks: La graine détermine ses éléments aléatoires.
essentials:
  - "Avec le réglage «\u00a0essentials\u00a0», il tient sur {count} feuille."
  - "Avec le réglage «\u00a0essentials\u00a0», il tient sur {count} feuilles."
setup: Mise en place
hand: "{title} {number} sur {count}"
name_heading: Nom
text_heading: Texte
dice: Dés
total: Total
cover: Couverture
cards: Cartes
box: "Boîte"
dividers: "Intercalaires"
tabs: "Intercalaires"
standees: "Silhouettes"
die: "Dé"
screens: "Paravents"
tokens: "Jetons"
tiles: "Tuiles"
board: "Plateau"
rules: "Règles"
seed: graine {seed}
edition: édition {edition}
page: page {page}
backs: "{parts} (versos)"
fold_note: plier sur les tirets, coller, découper
glue_note: découper, puis coller dos à dos
sheet: "feuille {sheet} : {neighbours}"
right_of: à droite de {sheet}
left_of: à gauche de {sheet}
below: sous {sheet}
above: au-dessus de {sheet}
trim_too: " ; à découper"
flap: Feuille {own}. Gardez cette languette et collez-la sous la feuille {sheet}
glue: Colle
glue_side: "Coller sous le bord libre du côté étroit"
glue_other_piece: "Coller sous le côté étroit de l’autre pièce"
glue_back: "Coller dans la face à encoche"
glue_front: "Coller dans la face à couvercle"
lines_key: "Marquer les pointillés, couper les traits pleins"
fold_in: "Rabattre"
tuck_in: "Rentrer"
slit: "Fendre"
holds: "Pour {cards} de {thickness} mm, sans protège-cartes"
holds_sleeved: "Pour {cards} de {thickness} mm, avec protège-cartes"
count_of_dividers: ["{count} intercalaire", "{count} intercalaires"]
inside: "Intérieur\u00a0: {size} mm"
decimal_mark: ","
short_flap: sous {sheet}
