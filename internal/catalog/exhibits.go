package catalog

import "sshindig/ui/gallery"

// Exhibits lists what the gallery has of a kind: the catalog's entries, or the
// lobby's modes.
func Exhibits(kind gallery.Kind) []gallery.Exhibit {
	if kind == gallery.Lobby {
		return gallery.Lobbies
	}
	var all []gallery.Exhibit
	for _, entry := range Of(Kind(kind)) {
		all = append(all, gallery.Exhibit{ID: entry.ID, About: entry.Description})
	}
	return all
}
