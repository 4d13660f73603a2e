package lobby

import (
	"strings"

	"sshindig/themes"
	"sshindig/ui/canvas"
)

// wordmark is the name, a picture for each letter.
type wordmark []themes.Art

// cut splits rows in which spaces part the letters.
func cut(rows ...string) wordmark {
	letters := make(wordmark, len(strings.Fields(rows[0])))
	for _, row := range rows {
		for i, pixels := range strings.Fields(row) {
			letters[i] = append(letters[i], pixels)
		}
	}
	return letters
}

var largeLetters = cut(
	"...... ...... ++.... oo ...... ....++ oo ......",
	"...... ...... ++.... oo ...... ....++ oo ......",
	"...... ...... ++.... .. ...... ....++ .. ......",
	".+++++ .+++++ +++++. ++ +++++. .+++++ ++ .+++++",
	"##.... ##.... ##..## ## ##..## ##..## ## ##..##",
	".####. .####. ##..## ## ##..## ##..## ## ##..##",
	"....## ....## ##..## ## ##..## ##..## ## ##..##",
	"#####. #####. ##..## ## ##..## .##### ## .#####",
	"...... ...... ...... .. ...... ...... .. ....##",
	"...... ...... ...... .. ...... ...... .. .----.",
)

var smallLetters = cut(
	"... ... +.. o ... ..+ o ...",
	"... ... +.. . ... ..+ . ...",
	"+++ +++ ++. + ++. .++ + .++",
	"#.. #.. #.# # #.# #.# # #.#",
	"### ### #.# # #.# #.# # #.#",
	"..# ..# #.# # #.# #.# # .##",
	"### ### #.# # #.# .## # ..#",
	"... ... ... . ... ... . ##.",
)

const smallLogoWidth = 27

// logo centres the name. The large one is set in the look's own way, with the
// tagline in the space beside the tail of the g.
func (p *panel) logo(c canvas.Canvas, letters wordmark, scale int) {
	style := &p.theme.Logo
	width, height := -1, len(letters[0])
	for _, letter := range letters {
		width += len(letter[0]) + 1
	}
	large := width > smallLogoWidth
	start := centred(c, width*scale)
	x := start
	for i, letter := range letters {
		for row := range letter {
			lean, lift := 0, 0
			if large {
				lean, lift = style.Slant*(1-row/3), style.Lift[i]
			}
			letter[row:row+1].Draw(c, x+lean*scale, (row-lift)*scale, scale, style.Colors[i])
		}
		x += (len(letter[0]) + 1) * scale
	}
	if large {
		c.Text(start, height*scale/2-1, p.theme.Tagline, canvas.Ink(p.look.Dim))
	}
}
