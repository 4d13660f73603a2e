package room

import "sshindig/internal/store"

func (d *Directory) loadBans() error {
	bans, err := d.Store.Bans()
	for _, ban := range bans {
		d.bans[ban.Key], d.bans[ban.Address] = true, true
	}
	return err
}

func (d *Directory) ban(ban store.Ban) {
	if d.SharedAddress {
		ban.Address = ""
	}
	d.Store.Ban(ban)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.bans[ban.Key], d.bans[ban.Address] = true, true
}

// LiftBans lets everybody who was banned come back.
func (d *Directory) LiftBans() {
	d.Store.ClearBans()
	d.mu.Lock()
	defer d.mu.Unlock()
	clear(d.bans)
}

// Banned reports whether an admin has banned someone's key or address.
func (d *Directory) Banned(id Identity) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return !id.Admin && !id.Owner && (id.Key != "" && d.bans[id.Key] || id.Address != "" && d.bans[id.Address])
}
