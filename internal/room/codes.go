package room

import "crypto/rand"

// codeLetters leave out the look-alikes: 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, U and V.
const codeLetters = "34679ACDEFGHJKMNPQRTWXY"

func (d *Directory) newCode() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	for {
		if code := randomText(codeLetters, 6); d.rooms[code] == nil {
			return code
		}
	}
}

func newPIN() string { return randomText("0123456789", 4) }

// randomText is n characters of an alphabet that nobody could predict.
func randomText(alphabet string, n int) string {
	text := make([]byte, 0, n)
	for len(text) < n {
		var b [1]byte
		rand.Read(b[:])
		if int(b[0]) < 256/len(alphabet)*len(alphabet) {
			text = append(text, alphabet[int(b[0])%len(alphabet)])
		}
	}
	return string(text)
}
