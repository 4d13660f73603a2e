package hunt

import (
	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/arena/horde"
)

func tactics(b *horde.Pilot, s *scene) {
	zombies, hearts := s.mob.Tiles(), b.Hero().Hearts
	switch {
	case b.Ghost():
		if !b.Fetch(s.hearts, 3*b.Errand) {
			b.Haunt(zombies)
		}
	case b.Slash(zombies):
	case hearts.Left < hearts.Full && b.Fetch(s.hearts, b.Errand):
	case kickBarrel(b, s, zombies):
	default:
		b.Seek(zombies)
	}
}

// kickBarrel lines up behind a barrel that would roll into a crowd, and kicks
// it. It reports false if there is none near enough.
func kickBarrel(b *horde.Pilot, s *scene, zombies horde.Zone) bool {
	const crowd, safeRoll = 2, 2
	me := b.Hero().Pos
	var spots horde.Zone
	for p := range s.barrels.All {
		if p.Steps(me) > b.Errand {
			continue
		}
		for _, d := range game.Dirs {
			end := s.restingPlace(p, d)
			if end.Steps(p) < safeRoll || horde.ZoneOf(end).Grown(2).And(zombies).Len() < crowd {
				continue
			}
			if p.Steps(me) == 1 && arena.Facing(me, p) == d {
				b.Act(d)
				return true
			}
			spots.Add(p.Step(d, -1))
		}
	}
	return b.Fetch(spots, b.Errand)
}
