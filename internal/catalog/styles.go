package catalog

import (
	_ "embed"
	"strings"
)

// styleTable has a line for each entry that is not a game or a map: its kind,
// id, aliases, name, tags and description.
//
//go:embed styles.txt
var styleTable string

// style is a line of styleTable. Spaces part its tags and its aliases.
type style struct{ id, aliases, name, tags, description string }

var styles = func() map[Kind][]style {
	byKind := map[Kind][]style{}
	for line := range strings.Lines(styleTable) {
		column := func(n int) string { return strings.TrimSpace(strings.Split(line, "|")[n]) }
		kind := Kind(column(0))
		byKind[kind] = append(byKind[kind], style{column(1), column(2), column(3), column(4), column(5)})
	}
	return byKind
}()
