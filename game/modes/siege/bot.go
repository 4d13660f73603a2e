package siege

import (
	"sshindig/game"
	"sshindig/game/arena"
	"sshindig/game/arena/horde"
)

func tactics(b *horde.Pilot, s *scene) {
	switch {
	case b.Ghost():
		if !b.Fetch(s.cells, b.Errand) {
			b.Haunt(s.mob.Tiles())
		}
	case shoot(b, s):
	case s.core.Grown(lockRange).And(s.mob.Tiles()).Empty() && b.Fetch(s.cells, b.Errand):
	default:
		b.Seek(posts(b, s))
	}
}

// shoot fires if anything would be hit. All but the weakest turn to pierce the most.
func shoot(b *horde.Pilot, s *scene) bool {
	me := b.Hero()
	if _, steps := s.mob.Tiles().Nearest(me.Pos); steps > lineRange {
		return false
	}
	targets, _ := s.aim(me.Pos, me.Facing)
	best, most := me.Facing, targets.Len()
	for turn := 1; turn < len(game.Dirs) && b.Skill > game.Easy; turn++ {
		lane, _ := s.lane(me.Pos, me.Facing.Turn(turn))
		if n := s.exposed(lane, me.Pos).Len(); n > most {
			best, most = me.Facing.Turn(turn), n
		}
	}
	if most > 0 {
		b.Act(best)
	}
	return most > 0
}

// posts are the places to make for: the flanks of the machine that most needs
// this bot, or with none about, a ring around the core.
func posts(b *horde.Pilot, s *scene) (posts horde.Zone) {
	const ring = 3
	foes := s.mob.Tiles()
	if foes.Empty() {
		return s.core.Grown(ring).Less(s.core.Grown(ring - 1)).And(s.Floor)
	}
	var quarry *horde.Foe
	least := arena.Unreachable
	for f := range s.mob.Within(foes) {
		if wait := canWait(b, s, f.Pos); wait < least {
			quarry, least = f, wait
		}
	}
	for turn := 1; turn < len(game.Dirs); turn++ {
		posts.Add(quarry.Pos.Step(quarry.Facing.Turn(turn), 1))
	}
	return posts.And(s.Floor).Less(foes)
}

// canWait is low for a machine that is near the core and this bot, and that no
// friend is nearer to.
func canWait(b *horde.Pilot, s *scene, p game.Point) int {
	const eachFriend = 3
	_, toCore := s.core.Nearest(p)
	walk := p.Steps(b.Hero().Pos)
	wait := 2*toCore + walk
	for friend := range s.Standing.All() {
		if s.Heroes[friend].Pos.Steps(p) < walk {
			wait += eachFriend
		}
	}
	return wait
}
