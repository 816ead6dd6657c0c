# What pnpkit itself prints, in German. A pack's `words` can give the same keys, under `phrases`.
subtitle: Ein Spiel zum Ausdrucken
players: ["{count} Person", "{count} Personen"]
minutes: ["{count} Minute (geschätzt)", "{count} Minuten (geschätzt)"]
minutes_between: "{least} bis {most} Minuten (geschätzt)"
sheets: "{count} Blatt"
sheets_of: "**{sheets}** {paper}"
pages: ["Seite {pages}", "Seiten {pages}"]
contents: Inhalt
part_heading: Teil
count_heading: Anzahl
stock_heading: Material
pages_heading: Seiten
paper: Papier
card: Karton
more_parts: "… und {count} weitere."
enough:
  - "**Wenig Papier?** Seite {pages} reicht zum Spielen."
  - "**Wenig Papier?** Die Seiten {pages} reichen zum Spielen."
needs: Außerdem brauchst du
printing: Drucken
actual_size: "Drucke auf {paper} in **tatsächlicher Größe** (100\u00a0%), nie mit „An Seite anpassen“."
stock_pages: "**{stock}:** {pages} ({sheets})."
cricut_prints: "Drucke diese nicht aus dem PDF, denn das Programm der Cricut druckt sie. {stocks}"
one_sided: Drucke einseitig.
two_sided_long: Drucke **beidseitig, über die lange Kante gewendet**.
two_sided_short: Drucke **beidseitig, über die kurze Kante gewendet**.
empty_pages: Drucke auch die leeren Seiten, damit jede Rückseite hinter ihrer Vorderseite landet.
feed_again: >-
  Drucke {first} einseitig. Wende die Blätter mit Rückseite ({fronts}) {turn}, lege sie in derselben Reihenfolge
  wieder ein und drucke {backs} darauf. Probiere es zuerst mit einem Blatt.
turn_long: seitlich wie eine Buchseite
turn_short: von oben nach unten
assembly: Basteln
ruler: "Prüfe, ob das Lineal am Rand von Seite {page} genau 50\u00a0mm lang ist."
fold: Falte die Blätter ({pages}) an der gestrichelten Linie, mit dem Druck nach außen, und klebe die Hälften zusammen.
cut: Schneide die Teile ({pages}) aus{guide}.
cut_from_front: Schneide die Teile ({pages}) von der Vorderseite her aus{guide}.
by_marks: ", von Marke zu Marke, die inneren Schnitte zuerst"
by_lines: ", entlang der feinen Linien"
by_outlines: ", entlang der schwarz-weißen Linie um jedes Teil. Die Farbe außerhalb dieser Linie ist Abfall"
others_by_marks: "Schneide Teile ohne Linie von Marke zu Marke."
trim: Schneide jedes Blatt eines Spielplans samt Laschen aus. Klebe jede Lasche unter das darauf genannte Blatt.
score: "Gestrichelte Linien sind Falze: Schneide sie nicht, sondern rille sie vor dem Ausschneiden mit stumpfem Messer
  und Lineal."
cut_hexagons: "Die Sechsecke ({pages}) teilen sich lange Schnitte. Schneide am Lineal und höre vor dem Blattrand auf."
cut_holes: "Schneide oder stanze die Löcher aus ({pages})."
cut_corners: "Schneide die runden Ecken nach ({pages})."
assemble_tuck_box: "**{parts}:** {slits}{halves}Falte mit dem Druck nach außen und folge den Nummern: lange Lasche
  kleben (1), zwei kleine einklappen (2), Boden zukleben (3). Zum Schließen die anderen zwei einklappen (4) und den
  Deckel einstecken (5)."
assemble_slits: "Schneide die zwei Schlitze am Deckel ein, an den Pfeilen."
assemble_two_pieces: "Die Teile 1/2 und 2/2 ergeben eine Schachtel: Lasche 1 verbindet jedes mit dem anderen."
assemble_divider: "**{parts}:** Stelle jede Trennkarte vor die Karten, die ihr Reiter nennt."
assemble_standee: "**{parts}:** Falte jedes Teil zum Zelt und klebe die schraffierte Lasche innen auf den Boden."
assemble_die: "**{parts}:** Falte einen Würfel, Druck nach außen, und klebe alle schraffierten Laschen innen an."
assemble_screen: "**{parts}:** Falte die Flügel zur gestrichelten Seite hin. Diese Seite zeigt zu dir."
count_of_cards: ["{count} Karte", "{count} Karten"]
count_of_pieces: ["{count} Teil", "{count} Teile"]
silhouette: "Schneide {sheets} ({pages}) mit der **Silhouette**, Vorderseite nach oben, mit eingeschalteten
  Passermarken. Im Ordner „cut“ liegt für jede Vorderseite eine Datei mit ihrer Seitenzahl."
machine_scores: "Stelle die blaue Ebene „folds“ auf Rillen, nicht auf Schneiden."
cricut: "Überlass {pages} der **Cricut**: Lade jedes PNG aus dem Ordner „cut“, **stelle die Breite aus seinem Namen
  ein** und nutze Print Then Cut."
back_to_back: Klebe jedes Blatt mit Rückseiten ({pages}) bündig hinter das Blatt davor.
glue_backs: Klebe jede Rückseite auf die Vorderseite, die ihr gegenüberlag ({pages}).
bind: "**{title}** ({pages}): {steps}"
bind_cut: Schneide entlang der Marken.
bind_loose: Ordne die Blätter nach ihren Seitenzahlen und hefte sie am Rand.
bind_fold: Falte an der Strichlinie, Seite 1 des Hefts nach außen.
bind_nested: >-
  Staple die Blätter der Reihe nach, Strichlinie nach oben, Seite 1 des Hefts zuoberst. Hefte zweimal auf der Linie
  und falte mit Seite 1 nach außen.
bind_pouched: >-
  Falte jedes Blatt an der Strichlinie, bedruckte Seite nach außen. Staple sie der Reihe nach
  und hefte durch die offenen Kanten, gegenüber dem Falz.
changes: "Änderungen, Runde {number}"
take_out: "Herausnehmen"
take_out_first: "Diese Teile aus dem Spiel nehmen, bevor die neuen dazukommen."
put_in: "Hinzufügen"
with_words: "mit „{words}“"
secret_pieces: "Geheim: Das Manifest nennt sie unter „take_out“"
reason_heading: "Grund"
changed: "geändert"
surplus: "überzählig"
removed: "entfernt"
book_contents: Inhalt
poster_map: "{title}: Lage der Blätter"
page_short: S.{page}
made: Das Programm pnpkit hat dieses Spiel erstellt.
remake: "**Für einen Nachdruck:** Das Programm pnpkit hat dieses Spiel erstellt."
remake_from: "**Für einen Nachdruck:** Das Programm pnpkit hat dieses Spiel mit {settings} erstellt."
conjunction: und
setup_file: seiner Aufbaudatei
seed_picks: Der Startwert bestimmt die zufälligen Teile.
essentials: Mit der Einstellung „essentials“ passt es auf {count} Blatt.
setup: Aufbau
hand: "{title} {number} von {count}"
name_heading: Name
text_heading: Text
dice: Würfel
total: Summe
cover: Deckblatt
cards: Karten
box: "Schachtel"
dividers: "Trennkarten"
tabs: "Trennkarten"
standees: "Aufsteller"
die: "Würfel"
screens: "Sichtschirme"
tokens: "Marker"
tiles: "Plättchen"
board: "Spielplan"
rules: "Regeln"
seed: Startwert {seed}
edition: Ausgabe {edition}
page: Seite {page}
backs: "{parts} (Rückseiten)"
fold_note: falten, kleben, dann schneiden
glue_note: schneiden, dann zusammenkleben
sheet: "Blatt {sheet}: {neighbours}"
right_of: rechts von {sheet}
left_of: links von {sheet}
below: unter {sheet}
above: über {sheet}
trim_too: "; ausschneiden"
flap: Blatt {own}. Lasche stehen lassen und unter Blatt {sheet} kleben
glue: Kleben
glue_side: "Innen an die freie Kante der Schmalseite kleben"
glue_other_piece: "Innen an die Schmalseite des anderen Teils kleben"
glue_back: "Innen an die Wand mit der Kerbe kleben"
glue_front: "Innen an die Wand mit dem Deckel kleben"
lines_key: "Gestrichelte Linien rillen, volle schneiden"
fold_in: "Einklappen"
tuck_in: "Einstecken"
slit: "Einschneiden"
holds: "Für {cards} zu {thickness} mm, ohne Hüllen"
holds_sleeved: "Für {cards} zu {thickness} mm, in Hüllen"
count_of_dividers: ["{count} Trennkarte", "{count} Trennkarten"]
inside: "Innen: {size} mm"
decimal_mark: ","
short_flap: unter {sheet}
