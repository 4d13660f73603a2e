package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"sshindig/game"
	"sshindig/game/modes/orbs"
	"sshindig/internal/room"
)

func TestRepeatingTheCommandThatOpenedARoomReturnsToIt(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host := v.join(keyed("Nova+new"))
		code, _ := host.codeAndPIN()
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
		second.control.Close()
		v.pass(time.Second)
		v.join(caller{login: "root"}.from("192.0.2.200")).press("r", "\r", pin+"\r")
		v.wantState("", name, "waiting")
	})
}

func TestTheOfferOfASeatCanBeTurnedDown(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		v.join(caller{login: "Nova"}).control.Close()
		v.pass(time.Second)
		namesake := v.join(caller{login: "Nova"})
		if namesake.tap("take it", "Stay as"); namesake.shows("seat is held") {
			v.Errorf("it is still offered:\n%s", namesake.text())
		}
	})
}

func TestAKickHoldsThroughTricksAndRestarts(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host := v.join(keyed("Nova+new"))
		code, _ := host.codeAndPIN()
		pest := caller{login: "Pest+" + code}.from("192.0.2.66")
		friend, first := v.join(keyed("Rook+"+code)), v.join(pest)
		host.menu("Players", "Pest", "Call a vote to kick")
		first.press("\x03")
		again := v.join(pest)
		friend.tap("y yes")
		again.await("Knock, knock")
		v = v.restart()
		v.knock(pest).await("Knock, knock")
	})
}

func TestNoRoomStaysPausedOrLockedWithNobodyToUndoIt(t *testing.T) {
	admin := keyed("Nova")
	onFakeClock(t, func(o *Options) { o.AdminKeys = append(o.AdminKeys, admin.keys[0].PublicKey()) }, func(v *venue) {
		boss := v.join(admin)
		v.join(caller{login: "Rook"})
		v.until("", "playing")
		boss.menu("Host controls", "Locked", "Paused")
		boss.press("\x03")
		v.until("", "results")
		v.join(caller{login: "Lark"})
		v.wantState("", "Lark", "waiting")
	})
}

func TestAMenusCursorStaysOnItsItemAsOthersComeAndGo(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.Bots = 1 }, func(v *venue) {
		host := v.join(keyed("Nova+new"))
		code, _ := host.codeAndPIN()
		host.press("\r")
		v.until(code, "intermission")
		host.menu("Host controls")
		host.press(up, up)
		v.until(code, "playing")
		host.press("\r")
		host.await("bot    ")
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

// The test's goroutines would never end if a request were left blocked.
func TestRequestsBeforeAShellAreBounded(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		client, _, err := v.connect(caller{})
		v.must(err)
		session, err := client.NewSession()
		v.must(err)
		v.must(session.RequestPty("xterm", 24, 80, nil))
		taken := 0
		for i := range 100 {
			v.must(session.WindowChange(20+i, 80))
			if session.Setenv(fmt.Sprint("V", i), strings.Repeat("x", 1000)) == nil {
				taken++
			}
		}
		if taken == 0 || taken > maxPreamble/1000 {
			v.Errorf("%d variables were kept", taken)
		}
	})
}

func TestAGameThatAlwaysPanicsCannotSpinARoom(t *testing.T) {
	for name, spoil := range map[string]func(*game.Mode){
		"starting": func(m *game.Mode) { m.NewRound = func(game.Setup) game.Round { panic("on purpose") } },
		"in a bot": func(m *game.Mode) { m.NewBot = nil },
		"its rules": func(m *game.Mode) {
			m.Rules = func(game.Format, string, int) game.Rules { panic("on purpose") }
		},
	} {
		t.Run(name, func(t *testing.T) {
			mode := *orbs.Mode
			spoil(&mode)
			onFakeClock(t, func(o *Options) {
				o.Games, o.Settings.Bots, o.Settings.Lobby, o.Settings.Break = []*game.Mode{&mode}, 1, 0, 0
			}, func(v *venue) {
				v.knock(caller{login: "on purpose"})
				if v.pass(time.Minute); strings.Count(v.log.String(), "level=ERROR") > 70 || !strings.Contains(v.log.String(), "failed") {
					v.Errorf("%d errors in a minute", strings.Count(v.log.String(), "level=ERROR"))
				}
			})
		})
	}
}
