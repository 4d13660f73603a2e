package server

import (
	"testing"
	"time"

	"sshindig/internal/room"
)

func neverStarting(o *Options) { o.Settings.MinPlayers = 16 }

func (s *seat) drop() {
	s.control.Close()
	s.v.pass(time.Second)
}

func (s *seat) enterPIN(pin string) { s.press("r", "\r", pin+"\r") }

func (s *seat) askTheRoom() { s.press("r", down, "\r") }

func (s *seat) wantStill(who string) {
	s.v.Helper()
	if s.v.pass(5 * time.Second); s.gone() {
		s.v.Fatalf("%s was put out: %q", who, s.stderr.String())
	}
}

func TestTheRoomCannotGiveAwayASeatInUse(t *testing.T) {
	for name, comeAndGo := range map[string]func(v *venue, pip *seat, namesake func()) *seat{
		"its owner came back": func(v *venue, pip *seat, namesake func()) *seat {
			_, pin := pip.codeAndPIN()
			pip.drop()
			namesake()
			pip = v.join(caller{login: "Pip"})
			pip.enterPIN(pin)
			return pip
		},
		"its link thawed": func(v *venue, pip *seat, namesake func()) *seat {
			pip.control.Freeze()
			namesake()
			pip.control.Thaw()
			v.pass(30 * time.Second)
			return pip
		},
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, neverStarting, func(v *venue) {
				var namesake *seat
				pip := comeAndGo(v, v.join(caller{login: "Pip"}), func() { namesake = v.join(caller{login: "Pip"}.from("192.0.2.66")) })
				accomplice := v.join(caller{login: "Other"})
				namesake.askTheRoom()
				namesake.await("Somebody is using that seat")
				accomplice.press("y")
				pip.wantStill("the owner")
			})
		})
	}
}

func TestASeatGivenOnTrustGoesBackToItsPIN(t *testing.T) {
	onFakeClock(t, neverStarting, func(v *venue) {
		pip, friend := v.join(caller{login: "Pip"}), v.join(caller{login: "Lark"})
		_, pin := pip.codeAndPIN()
		pip.drop()
		stranger := caller{login: "Pip"}.from("192.0.2.66")
		namesake := v.join(stranger)
		_, lent := namesake.codeAndPIN()
		namesake.askTheRoom()
		friend.tap("y yes")
		if _, shown := namesake.codeAndPIN(); shown != lent {
			v.Fatalf("the namesake, whose PIN is %s, sees %s", lent, shown)
		}
		namesake.drop()
		namesake = v.join(stranger)
		namesake.enterPIN(lent)
		v.wantState("", "Pip", "waiting")

		pip = v.join(caller{login: "Pip"})
		pip.enterPIN(pin)
		if namesake.awaitEnd("another window"); lent != pin {
			v.join(stranger).enterPIN(lent)
			pip.wantStill("the owner")
		}
	})
}

func TestGuessesAtAPINInUseDoNotSpoilIt(t *testing.T) {
	onFakeClock(t, neverStarting, func(v *venue) {
		pip, stranger := v.join(caller{login: "Pip"}), v.join(caller{login: "Pip"}.from("192.0.2.66"))
		for range 5 {
			stranger.enterPIN("x")
		}
		stranger.await("0 attempts left")
		_, pin := pip.codeAndPIN()
		pip.drop()
		v.join(caller{login: "Pip"}).enterPIN(pin)
		v.wantState("", "Pip", "waiting")
	})
}

func TestWrongPINsAreSlowedForEachAddress(t *testing.T) {
	onFakeClock(t, neverStarting, func(v *venue) {
		v.join(caller{login: "Pip"})
		stranger := v.join(caller{login: "Pip"}.from("192.0.2.66"))
		for range 10 {
			stranger.enterPIN("x")
		}
		if stranger.shows("Too many") {
			v.Fatal("the tenth try was refused")
		}
		stranger.enterPIN("x")
		stranger.await("Too many wrong tries")
	})
}

func TestAKnockerGetsAnEarlierSeatOnlyByAskingForIt(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
		first := v.join(caller{login: "Pip+" + code})
		host.menu("Host controls", "Locked")
		host.press("\t")
		first.drop()
		v.knock(caller{login: "Pip+" + code})
		host.tap("Let Pip2 in?", "y yes")
		v.wantState(code, "Pip", "away")
		v.wantState(code, "Pip2", "waiting")
		v.join(caller{login: "Pip+" + code}).askTheRoom()
		host.tap("Let Pip back in?", "y yes")
		v.wantState(code, "Pip", "waiting")
	})
}

func TestAGuestHostCanAskTheOthersForTheirSeat(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		code, _ := v.join(caller{login: "Pip+new"}).codeAndPIN()
		v.join(keyed("Rook+" + code))
		v = v.restart()
		pip, rook := v.join(caller{login: "Pip+" + code}), v.join(keyed("Rook+"+code))
		pip.askTheRoom()
		rook.tap("Let Pip back in?", "y yes")
		if host := v.status(code).Host; host != "Pip" {
			v.Errorf("the host is %s", host)
		}
	})
}

func TestALeaversNamesakeOverflowsLikeAnybodyElse(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.MaxPlayers, o.Settings.Matches = 2, 0 }, func(v *venue) {
		v.join(caller{login: "Nova"})
		first := v.join(caller{login: "root"})
		v.until("", "intermission")
		first.press("\x03")
		v.join(caller{login: "Rook"})
		v.join(caller{login: "root"}.from("192.0.2.200"))
		if s := v.status(""); len(s.Players) != 2 || v.rooms.Count() != 2 {
			v.Errorf("%d rooms, and in the first %+v", v.rooms.Count(), s.Players)
		}
	})
}

func TestNoBotCoversForSomeoneSittingOut(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.Bots = 1 }, func(v *venue) {
		v.join(keyed("Nova"))
		sitter := v.join(keyed("Sitter"))
		sitter.press("x")
		v.until("", "results")
		sitter.drop()
		v.until("", "playing")
		if got := v.until("", "results").player("Sitter"); got.State != "away" || got.Points > 0 {
			v.Errorf("Sitter is %+v", got)
		}
	})
}

func TestABotGivesUpItsSeatToAPerson(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.MaxPlayers, o.Settings.Bots, o.Settings.AutoStart = 2, 1, false }, func(v *venue) {
		v.join(caller{login: "Nova"})
		v.join(caller{login: "Rook"})
		if s := v.status(""); len(s.Players) != 2 || s.player("Rook").State != "waiting" {
			v.Errorf("the players are %+v", s.Players)
		}
	})
}

func TestRepeatingTheCommandThatOpenedARoomReturnsToIt(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
		host.control.Freeze()
		host = v.join(keyed("Nova+new"))
		host.await(code)
		v = v.restart()
		host.awaitEnd("NAME+" + code)
		v.join(keyed("Nova+new")).await(code)
		if other, _ := v.join(keyed("Nova+new")).codeAndPIN(); other == code {
			v.Error("a second window did not get a room of its own")
		}
	})
}

func TestGuestsWhoShareALoginEachGetTheirOwnSeatBack(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.MaxPlayers, o.Settings.AutoStart = 2, false }, func(v *venue) {
		first, second := v.join(caller{login: "root"}), v.join(caller{login: "root"})
		v.join(caller{login: "Elsewhere"})
		_, pin := second.codeAndPIN()
		name := v.status("").Players[1].Name
		first.control.Close()
		second.drop()
		v.join(caller{login: "root"}.from("192.0.2.200")).enterPIN(pin)
		v.wantState("", name, "waiting")
	})
}

func TestTheOfferOfASeatCanBeTurnedDown(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		v.join(caller{login: "Nova"}).drop()
		namesake := v.join(caller{login: "Nova"})
		if namesake.tap("take it", "Stay as"); namesake.shows("seat is held") {
			v.Errorf("it is still offered:\n%s", namesake.text())
		}
	})
}

func TestLeavingInMidMoveLeavesNoGhost(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		frozen := v.join(keyed("Nova+new"))
		code, _ := frozen.codeAndPIN()
		frozen.control.Freeze()
		mover := v.join(keyed("Nova"))
		mover.menu("Rooms", "Join by code")
		mover.press(code+"\r", "\x03")
		if v.pass(2 * room.EmptyKept); v.rooms.Count() != 1 {
			v.Errorf("the room is kept by %+v", v.status(code).Players)
		}
	})
}
