package sketch

import (
	"fmt"
	"testing"
	"time"

	"sshindig/game"
	"sshindig/game/match"
	"sshindig/game/sim"
	"sshindig/internal/gametest"
)

func TestEveryGameMust(t *testing.T) { gametest.Run(t, Mode) }

func TestEveryStateAnswersEveryEvent(t *testing.T) {
	for from := lobby; from < states; from++ {
		for e := range events {
			to := transitions[e][from]
			if to == 0 {
				t.Errorf("state %d has no entry for event %d", from, e)
			}
			wordIsOut := from == pickWord || from == studio || from == draw
			if wordIsOut && to != ignore && to != draw && to != turnEnd {
				t.Errorf("event %d leads from state %d past the reveal", e, from)
			}
		}
	}
}

func TestADrawerPicksByNumberOrByArrowsOrGetsTheFirst(t *testing.T) {
	for keys, want := range map[string]int{"3": 2, "v ": 1, "^ ": 2, "vv": 0, "4": 0} {
		tb := sit(t, 2)
		drawer := tb.round.drawer
		offers := tb.scene(drawer).work.offers
		tb.wait(time.Second)
		tb.do(tb.guessers()[0], key('2'))
		tb.do(drawer, typed(keys)...)
		tb.wait(pickTime - time.Second)
		if got := tb.scene(drawer).word; got != offers[want].word || tb.round.state != draw {
			t.Errorf("%q took %q from %v", keys, got, offers)
		}
	}
}

func TestAPickAfterTheTimerChangesNothing(t *testing.T) {
	tb := sit(t, 2)
	drawer, deadline := tb.round.drawer, tb.deadline()
	tb.SetLag(drawer, 100*time.Millisecond)
	tb.wait(pickTime)
	tb.do(drawer, key('2'))
	if tb.round.state != pickWord {
		t.Fatal("a pick made at 0:00 was taken")
	}
	tb.reach(draw)
	before, until := tb.screen(drawer), tb.deadline()
	tb.Input(game.Input{Kind: game.Command, Seat: drawer, Key: '3', At: deadline - time.Millisecond})
	tb.do(drawer, key('2'), space)
	if after := tb.screen(drawer); after != before || tb.deadline() != until {
		t.Errorf("late picks changed\n%s\ninto\n%s", before, after)
	}
}

func TestAGuessIsJudgedByItsOwnScreen(t *testing.T) {
	tb := sit(t, 4, "kite")
	slow, late, later := tb.guessers()[0], tb.guessers()[1], tb.guessers()[2]
	tb.SetLag(slow, 150*time.Millisecond)
	tb.sketch()
	deadline := tb.deadline()
	tb.wait(deadline + 100*time.Millisecond - tb.Now())
	if h := tb.Hear(game.Input{Kind: game.Say, Seat: slow, Text: "kite", At: deadline - 50*time.Millisecond}); h.News == "" || tb.score(slow) != leastPoints {
		t.Errorf("in time on a slow link: %+v, %d points", h, tb.score(slow))
	}
	if h := tb.say(late, "kite"); h != (game.Hearing{Reply: replyLate}) {
		t.Errorf("after 0:00: %+v", h)
	}
	tb.reach(turnEnd)
	before := tb.round.board
	if h := tb.say(later, "kite"); h != (game.Hearing{Reply: replyLate}) || tb.score(late)+tb.score(later) != 0 {
		t.Errorf("after the turn: %+v", h)
	}
	if tb.tick(); tb.round.board != before {
		t.Error("a right guess after the turn changed the board")
	}
}

func TestADoubledStartChangesNothing(t *testing.T) {
	tb := sit(t, 3)
	tb.wait(time.Second)
	round, board, desks := tb.round, tb.round.board, tb.round.desks
	tb.Start()
	round.fire(gameStart, nil)
	if tb.tick(); tb.round != round || round.board != board || round.desks != desks {
		t.Error("a second start changed the round")
	}
}

func TestFasterGuessesEarnMoreAndTheDrawerGetsTheMean(t *testing.T) {
	tb := sit(t, 5, "kite")
	drawer, g := tb.round.drawer, tb.guessers()
	tb.sketch()
	tb.wait(15 * time.Second)
	tb.say(g[0], "kite")
	tb.wait(45 * time.Second)
	tb.say(g[1], "kite")
	tb.say(g[0], "kite")
	tb.say(g[2], "sail")
	tb.reach(turnEnd)
	// The last guesser never spoke, and so is no part of the mean.
	for seat, want := range map[game.Seat]int{g[0]: 420, g[1]: 180, g[2]: 0, g[3]: 0, drawer: 200} {
		if got := tb.score(seat); got != want {
			t.Errorf("seat %d has %d, want %d", seat, got, want)
		}
	}
}

func TestAPairSharesItsPointsSoStallingGainsNothing(t *testing.T) {
	tb := sit(t, 2, "kite")
	for _, delay := range []time.Duration{0, 15 * time.Second} {
		tb.reach(pickWord)
		tb.sketch()
		tb.wait(delay)
		tb.say(tb.guessers()[0], "kite")
		tb.reach(turnEnd)
	}
	if a, b := tb.score(0), tb.score(1); a != 920 || b != 920 {
		t.Errorf("they have %d and %d", a, b)
	}
}

func TestATurnEndsEarlyOnceAllHaveGuessedOrNothingIsDrawn(t *testing.T) {
	tb := sit(t, 2, "kite")
	tb.sketch()
	tb.say(tb.guessers()[0], "kite")
	tb.tick()
	tb.shows(game.NoSeat, "Everyone got it!")

	tb.reach(draw)
	tb.wait(patience)
	tb.shows(game.NoSeat, "Nothing was drawn.")
}

func TestTheLastWordIsRevealedBeforeTheScores(t *testing.T) {
	tb := sit(t, 2, "kite")
	tb.reach(turnEnd)
	tb.reach(pickWord)
	tb.sketch()
	tb.reach(turnEnd)
	tb.wait(revealTime - game.TickLength)
	for _, seat := range []game.Seat{game.NoSeat, 0, 1} {
		tb.shows(seat, "It was kite")
	}
	if tb.tick(); tb.Phase() != match.Results {
		t.Errorf("after the last reveal: %v", tb.Phase())
	}
}

func TestNoLeaverStallsOrSkipsAReveal(t *testing.T) {
	for players, stops := range map[int][]state{2: {pickWord, draw, turnEnd}, 3: {pickWord, draw, turnEnd}, 7: {studio, draw, turnEnd}} {
		for _, stop := range stops {
			for _, who := range []string{"drawer", "guesser", "every guesser"} {
				t.Run(fmt.Sprint(players, " in state ", stop, " ", who), func(t *testing.T) {
					tb := sit(t, players, "kite")
					if stop != tb.round.state {
						tb.sketch()
					}
					tb.reach(stop)
					g := tb.guessers()
					for _, seat := range map[string][]game.Seat{"drawer": {tb.round.drawer}, "guesser": g[:1], "every guesser": g}[who] {
						tb.Leave(seat)
					}
					everyTurnIsRevealed(tb)
				})
			}
		}
	}
}

// everyTurnIsRevealed plays to the end, timing the reveal of each turn that had a word.
func everyTurnIsRevealed(tb *table) {
	revealed := map[int]time.Duration{}
	for ; !tb.Over(); tb.tick() {
		if s := tb.round; s.state == turnEnd && s.blanks == "kite" {
			revealed[s.turn] += game.TickLength
		} else if s.state != gameEnd {
			revealed[s.turn] = 0
		}
		if tb.Now() > 10*time.Minute {
			tb.t.Fatal("the match has stalled")
		}
	}
	for turn, length := range revealed {
		if length < revealTime {
			tb.t.Errorf("turn %d was revealed for %v", turn, length)
		}
	}
}

func TestWithNoGuesserLeftTheGameEndsOnceAndSaysWhy(t *testing.T) {
	plan := gametest.Plan(Mode, 1)
	plan.Rules.Turns = 3
	tb := sitAt(t, plan, game.Human, game.Human)
	drawer := tb.round.drawer
	tb.sketch()
	tb.Leave(tb.guessers()[0])
	tb.tick()
	tb.shows(drawer, "It was")
	tb.shows(drawer, "Nobody is left to guess.")
	tb.reach(gameEnd)
	tb.shows(drawer, "Nobody is left to guess.")
	if tb.wait(noticeTime + time.Second); !tb.Over() || len(tb.History()) != 1 {
		t.Errorf("phase %v after %d results", tb.Phase(), len(tb.History()))
	}
}

func TestALateJoinerSeesThePictureAndGuessesFromTheNextTurn(t *testing.T) {
	tb := sit(t, 2, "kite")
	tb.sketch()
	tb.wait(time.Second)
	deadline := tb.deadline()
	const late = 5
	tb.Join(game.Player{ID: 9, Seat: late, Name: "Nova", Letter: 'N'})
	tb.tick()
	if seen := tb.scene(late).picture; *seen == (picture{}) || seen != tb.scene(tb.round.drawer).work.picture || tb.deadline() != deadline {
		t.Error("the joiner does not see the turn as it stands")
	}
	if h := tb.say(late, "kite"); h != (game.Hearing{Reply: replySpoiler}) {
		t.Errorf("a guess in the turn they joined: %+v", h)
	}
	tb.reach(pickWord)
	tb.sketch()
	if h := tb.say(late, "kite"); h.News != "Nova got it!" || tb.score(late) != mostPoints {
		t.Errorf("a guess in the next: %+v", h)
	}
	if err := tb.Finish(); err != nil || tb.round.turn != 1 {
		t.Errorf("%d turns, %v", tb.round.turn+1, err)
	}
}

func TestADragThatOutlivesItsTurnDrawsNothing(t *testing.T) {
	plan := gametest.Plan(Mode, 1)
	plan.Rules.Turns = 2
	tb := sitAt(t, plan, game.Human, game.Human)
	first := tb.round.drawer
	tb.do(first, key('1'), press(3, 3), drag(9, 9))
	tb.reach(turnEnd)
	finished := *tb.round.picture
	for i := 0; !tb.Over(); i++ {
		tb.do(first, drag(i%width, i%height))
		for _, seat := range []game.Seat{game.NoSeat, 0, 1} {
			s := tb.scene(seat)
			if tb.round.turn == 0 && *s.picture != finished || tb.round.turn > 0 && *s.picture != (picture{}) {
				t.Fatalf("seat %d sees the drag in turn %d", seat, tb.round.turn)
			}
		}
		tb.tick()
	}
}

func TestACrowdDrawsUnseenAndThenWatchesEachReplay(t *testing.T) {
	tb := sit(t, 7)
	drawer := tb.round.drawer
	tb.sketch()
	tb.tick()
	tb.do(drawer, press(5, 20), drag(30, 20))
	tb.tick()
	whole := tb.scene(drawer).work.picture
	if other := tb.scene(tb.guessers()[0]); *other.picture != (picture{}) || *other.work.picture == *whole {
		t.Error("another artist sees the drawer's work")
	}
	for seat := range game.Seat(7) {
		if tb.tick(); tb.round.state != studio {
			t.Fatalf("the studio closed with %d done", seat)
		}
		tb.do(seat, key(doneKey))
	}
	tb.tick()
	tb.do(drawer, key(clearKey))
	if early := tb.scene(game.NoSeat).picture; tb.round.state != draw || *early == *whole {
		t.Error("the replay does not start from the beginning")
	}
	if tb.wait(tb.round.guessTime / 2); *tb.scene(game.NoSeat).picture != *whole {
		t.Error("the replay is not complete by half time")
	}
}

func TestSixteenFinishInTenMinutesThoughNobodyGuesses(t *testing.T) {
	tb := sitAt(t, gametest.Plan(Mode, 1), sim.Team(game.Human, game.MaxSeats)...)
	tb.SetLag(3, 150*time.Millisecond)
	tb.sketch()
	if err := tb.Finish(); err != nil || tb.Now() > 10*time.Minute || len(tb.round.gallery) != game.MaxSeats {
		t.Errorf("%d pictures in %v, %v", len(tb.round.gallery), tb.Now(), err)
	}
}
