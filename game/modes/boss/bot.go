package boss

import (
	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/arena/horde"
)

func tactics(b *horde.Pilot, s *scene) {
	if b.Ghost() {
		haunt(b, s)
		return
	}
	// An opening is too short to spend on anything else.
	if s.dragon.move != resting && (b.Slash(s.ice()) || b.Fetch(s.ice(), b.Errand)) {
		return
	}
	if !b.Slash(s.dragon.body()) {
		b.Seek(s.dragon.footprint())
	}
}

// haunt wards a friend who is in danger close by, and otherwise gathers embers.
func haunt(b *horde.Pilot, s *scene) {
	_, steps := s.imperilled().Nearest(b.Hero().Pos)
	if b.Skill > game.Easy && !s.frozen() && steps < horde.HauntReach && b.Hero().Swing.Ready(s.Now) {
		b.Act(b.Hero().Facing)
	} else {
		b.Fetch(s.embers, arena.Width)
	}
}
