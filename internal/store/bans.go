package store

import (
	"database/sql"
	"fmt"
	"slices"
)

// Ban keeps someone off the whole server. Either field may be empty.
type Ban struct{ Key, Address string }

// Ban records a ban, once however often it is given.
func (s *Store) Ban(ban Ban) { s.queue.add(banSave(ban)) }

// ClearBans lifts every ban given so far.
func (s *Store) ClearBans() { s.queue.add(amnesty{}) }

// Bans lists the bans, as they will be once everything queued is written.
func (s *Store) Bans() ([]Ban, error) {
	waiting := s.queue.snapshot()
	bans, err := collect(s.readers, func(b *Ban) []any { return []any{&b.Key, &b.Address} }, `SELECT key, address FROM bans`)
	if err != nil {
		return nil, fmt.Errorf("cannot read the bans: %w", err)
	}
	for _, c := range waiting.changes {
		switch c := c.(type) {
		case amnesty:
			bans = nil
		case banSave:
			if !slices.Contains(bans, Ban(c)) {
				bans = append(bans, Ban(c))
			}
		}
	}
	return bans, nil
}

type banSave Ban

func (b banSave) subject() subject { return subject{banTable, b.Key + "\x00" + b.Address} }

func (b banSave) apply(tx *sql.Tx) error {
	_, err := tx.Exec(`INSERT OR IGNORE INTO bans (key, address) VALUES (?, ?)`, b.Key, b.Address)
	return err
}

// amnesty supersedes every ban still in the queue, so that one given again afterwards lines up behind it.
type amnesty struct{}

func (amnesty) subject() subject { return subject{table: banTable} }

func (amnesty) apply(tx *sql.Tx) error {
	_, err := tx.Exec(`DELETE FROM bans`)
	return err
}
