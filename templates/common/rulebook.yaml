# The look of a Markdown rulebook. It lies under the component's own `front`, which can change any of it.
# Each part called book_… draws one kind of block. `book` has the title and the like, and colours that read on white.
defaults:
  text_size: >-
    {{ 8 if box.width < 90 else 8.5 if box.width < 120 else 9.5 if box.width < 160
    else 10 * max(1, min(box.width, box.height) / 216) }}
let:
  em: "{{ text_size * 25.4 / 72 }}"
  side: "{{ max(book.edge + 1, box.width * 0.09) if book.edge else 2.5 }}"
  top: "{{ max(book.edge + 1, min(side, box.height * 0.07)) if book.edge else 2.5 }}"
  foot: "{{ max(book.edge + 0.5, top * 0.6) if book.edge else 1 }}"
  is_small: "{{ box.width < 100 or box.height < 41 * em }}"
margin: "{{ top }} {{ side }} {{ foot + 2.6 * em }} {{ side }}"
columns: "{{ 2 if box.width > 52 * em else 1 }}"
gap: "{{ 0.62 * em }}"
column_gap: "{{ 2.2 * em }}"
styles:
  text: {size: "{{ text_size }}", color: "{{ book.ink }}", align: start}
  paragraph: {leading: 1.36}
  heading1: {size: "{{ text_size * (2 if is_small else 3.1) }}", min_size: 8, leading: 1.08, color: white}
  heading2:
    size: "{{ text_size * 1.55 }}"
    min_size: "{{ text_size }}"
    before: "{{ 1.1 * em }}"
    color: "{{ book.accent }}"
    rule: "{{ book.accent }}"
  heading3: {size: "{{ text_size * 1.17 }}", min_size: "{{ text_size }}", before: "{{ 0.6 * em }}"}
  heading4: {size: "{{ text_size }}", before: "{{ 0.3 * em }}", color: "{{ book.accent }}", italic: "{{ level > 4 }}"}
  tagline: {size: "{{ text_size * 1.1 }}", italic: true, color: white, align: center}
  footnote: {size: "{{ max(text_size * 0.85, 7) }}"}
  marker: {bold: true, color: "{{ book.accent }}", markup: false}
  caption: {size: "{{ max(text_size * 0.85, 7) }}", min_size: 6, italic: true, align: center, color: "{{ book.muted }}"}
  cell: {size: "{{ text_size * 0.93 }}", leading: 1.25, hyphenate: false}
  header_cell: {bold: true, color: white}
  code: {font: mono}
  quote: {fill: "{{ book.accent }} 8%", radius: 0 1.5 1.5 0}
  folio: {size: "{{ max(text_size * 0.8, 6.5) }}", min_size: 6, color: "{{ book.muted }}", valign: middle}
parts:
  book_title:
    - column:
        radius: "{{ em }}"
        padding: "{{ (1 if is_small else 2.2) * em }}"
        gap: "{{ 0.45 * em }}"
        fill: {linear: ["{{ book.accent }}", "{{ book.accent }} 135%"], angle: 90}
        low: {fill: none, stroke: "{{ book.accent }}"}
        elements:
          - text: {text: "{{ book.subtitle }}", color: white, align: center, upper: true, spacing: 0.14, min_size: 6}
          - heading: {text: "{{ book.title }}", level: 1, align: center, keywords: false}
          - text: {text: "{{ pack.tagline }}", style: tagline}
          - use: {part: book_fan, if: book.pieces and not is_small, height: "{{ 14 * em }}", before: "{{ 0.5 * em }}"}
          - text:
              let:
                facts:
                  - "{{ ':users: ' ~ pack.players if pack.players }}"
                  - "{{ ':clock: ' ~ pack.time if pack.time }}"
              if: facts | join != ''
              text: "{{ facts | where('!=', '') | join('  ·  ') }}"
              before: "{{ 0.4 * em }}"
              color: white
              align: center
    - text:
        let: {byline: "{{ [book.author, book.version, book.date] | where('!=', '') | join('  ·  ') }}"}
        if: byline != ''
        text: "{{ byline }}"
        style: caption
    - space: "{{ 0.1 * em }}"
  # A stamp, so that --since doesn't print the rules again for a change to a card.
  book_fan:
    - piece:
        repeat: book.pieces | reverse
        let:
          place: "{{ ([0.5, -0.5] if loop.length == 2 else [0, -1, 1])[loop.length - loop.index] }}"
          scale: "{{ min(1.3, box.width * 0.28 / item.width, box.height * 0.88 / item.height) }}"
        component: "{{ item.component }}"
        name: "{{ item.name }}"
        cx: "{{ box.width / 2 + place * item.width * scale * 0.92 }}"
        cy: "{{ box.height * (0.46 + place | abs * 0.05) }}"
        width: "{{ item.width * scale }}"
        height: "{{ item.height * scale }}"
        rotate: "{{ place * 9 }}"
        stamp: true
  book_entry:
    - row:
        let: {is_section: "{{ level == 2 }}"}
        padding: "{{ (0.3 if is_section else 0.1) * em }} 0 {{ 0.1 * em }} {{ 0 if is_section else 1.2 * em }}"
        valign: bottom
        gap: 1.2
        elements:
          - text:
              let:
                needed: "{{ height_of('book_probe', box.width - 4 * em, {'text': text, 'size': text_size}) }}"
              text: "{{ text }}"
              bold: "{{ is_section }}"
              width: "{{ box.width - 4 * em if needed > 2 * em else 'auto' }}"
              keywords: false
          - line: {height: "{{ 0.3 * em }}", stroke: "{{ book.muted }}", stroke_width: 0.25, dash: 0.01 1, cap: round}
          - text: {text: "{{ number }}", width: "{{ 1.9 * em }}", min_size: 6, align: right, bold: "{{ is_section }}"}
  # To tell whether an entry takes more than a line.
  book_probe:
    - text: {text: "{{ text }}", size: "{{ size }}", color: black, bold: true, leading: 1.25}
  book_heading:
    - heading: {if: level == 2, level: 2, text: "{{ text }}", keywords: false}
    - heading: {if: level == 3, level: 3, text: "{{ text }}", keywords: false}
    - heading: {if: level > 3, level: 3, style: heading4, text: "{{ text }}", keywords: false}
  book_paragraph:
    - paragraph: {if: within != 'note', text: "{{ text }}"}
    - paragraph: {if: within == 'note', text: "{{ text }}", style: footnote}
  book_marker:
    - paragraph: {if: within != 'note', text: "{{ text }}", style: marker}
    - paragraph: {if: within == 'note', text: "{{ text }}", style: [marker, footnote]}
  book_quote:
    - rect: {style: quote, low: hide}
    - rect: {width: 0.9, fill: "{{ book.accent }}", low: {width: 0.5, fill: "{{ book.accent }}"}}
  book_code:
    - text: {text: "{{ text }}", style: code, size: "{{ text_size * 0.88 }}", markup: false, keywords: false}
  book_code_ground:
    - rect: {fill: "#f1f2f4", radius: 1.5, low: {fill: none, stroke: line, stroke_width: 0.2}}
  book_picture:
    - column:
        align: center
        gap: 1.3
        elements:
          - image: {if: picture.file != '', file: "{{ picture.file }}", width: "{{ picture.width }}"}
          - piece:
              if: picture.file == ''
              component: "{{ picture.component }}"
              name: "{{ picture.name }}"
              face: "{{ picture.face }}"
              width: "{{ picture.width }}"
          - text: {if: text != '', text: "{{ text }}", style: caption}
  # Row 0 is the header.
  book_row:
    - rect: {if: number == 0, fill: "{{ book.accent }}", radius: 1 1 0 0, low: hide}
    - rect: {if: number and number is even, fill: "{{ book.accent }} 7%", low: hide}
    - line: {y: 100%, stroke: "{{ book.accent }}{{ ' 35%' if number }}", stroke_width: "{{ 0.15 if number else 0.35 }}"}
  book_cell:
    - text: {if: number == 0, text: "{{ text }}", align: "{{ align }}", style: [cell, header_cell]}
    - text: {if: number > 0, text: "{{ text }}", align: "{{ align }}", style: cell}
  book_rule:
    - group:
        height: "{{ em }}"
        elements:
          - line: {x: 35%, right: 35%, y: 50%, stroke: "{{ book.accent }}", stroke_width: 0.25}
  # The page's number is on its outer side.
  book_folio:
    - section:
        let: {is_right: "{{ page.number is odd }}", wide: "{{ 2.2 * em }}"}
        elements:
          - line: {stroke: "{{ book.accent }} 40%", stroke_width: 0.2}
          - text:
              text: "{{ page.number }}"
              style: folio
              x: "{{ box.width - wide if is_right else 0 }}"
              y: 1
              width: "{{ wide }}"
              align: "{{ 'right' if is_right else 'left' }}"
              bold: true
              color: "{{ book.accent }}"
          - text:
              let: {words: "{{ page.section if is_right and page.number > 1 else book.running_title }}"}
              if: words | length * 0.45 * em < box.width - wide
              text: "{{ words }}"
              style: folio
              x: "{{ 0 if is_right else wide }}"
              right: "{{ wide if is_right else 0 }}"
              y: 1
              align: "{{ 'left' if is_right else 'right' }}"
              keywords: false
              lines: 1
elements:
  - use:
      id: folio
      part: book_folio
      x: "{{ page.left }}"
      right: "{{ page.right }}"
      bottom: "{{ foot }}"
      height: "{{ 1 + 1.1 * em }}"
flow: []
