package server

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"sshindig/internal/store"
)

func TestTheMainRoomsSettingsAreKeptUntilTheServersChange(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.PrivateMain, o.InviteOnly, o.Settings.Matches = true, true, 1 }, func(v *venue) {
		code := v.status("").Code
		host := v.join(keyed("Nova+" + code))
		v.join(keyed("Rook+" + code))
		host.menu("Host controls", "Games and styles", "Matches in a party")
		host.press("\t")
		v.pass(time.Second)
		host.press("\r")
		before := v.until(code, "intermission").player("Nova").Points

		v = v.restart()
		host = v.join(keyed("Nova+" + code))
		host.await("goes on from where it stopped")
		host.await("● ●")
		v.options.Settings.Matches = 5
		v = v.restart()
		v.join(keyed("Nova+" + code)).await("2 of 5")
		if after := v.status(code).player("Nova").Points; before == 0 || after != before {
			v.Errorf("%d points became %d", before, after)
		}
	})
}

func TestARestartAfterTheLastMatchKeepsTheFinalPodium(t *testing.T) {
	for _, room := range []string{"+new", ""} {
		t.Run("joining Nova"+room, func(t *testing.T) {
			onFakeClock(t, func(o *Options) { o.Settings.Matches = 2 }, func(v *venue) {
				host := v.join(keyed("Nova" + room))
				code, _ := host.codeAndPIN()
				v.join(keyed("Rook+" + code))
				host.press("\r")
				v.until(code, "intermission")
				before := v.until(code, "results").player("Nova").Points

				v = v.restart()
				v.pass(5 * time.Minute)
				host = v.join(keyed("Nova+" + code))
				v.join(keyed("Rook+" + code))
				if after := v.status(code).player("Nova").Points; before == 0 || after != before {
					v.Fatalf("%d points became %d", before, after)
				}
				v.pass(5 * time.Second)
				host.tap("enter rematch")
				if again := v.until(code, "playing").player("Nova"); again.Points != 0 {
					v.Errorf("the rematch began with %+v", again)
				}
			})
		})
	}
}

func TestARestoredRoomPlaysNothingUntilSomebodyReturns(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.Lobby = 0 }, func(v *venue) {
		v.join(keyed("Nova"))
		v.join(keyed("Rook"))
		v = v.restart()
		if v.pass(time.Minute); v.Stats().Ticks.Load() > 0 {
			v.Errorf("the room is %+v", v.status(""))
		}
	})
}

func TestAHostIsAwaitedThroughTwoRestarts(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		code, _ := v.join(keyed("Nova+new")).codeAndPIN()
		for range 2 {
			v.join(keyed("Rook+" + code))
			v = v.restart()
		}
		v.join(keyed("Rook+" + code))
		if v.join(keyed("Nova+" + code)); v.status(code).Host != "Nova" {
			v.Errorf("the room is %+v", v.status(code))
		}
	})
}

func TestALeaversPointsWaitThroughARestart(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		v.join(keyed("Nova"))
		rook := v.join(keyed("Rook"))
		before := v.until("", "intermission").player("Rook").Points
		rook.press("\x03")
		v = v.restart()
		if v.join(keyed("Rook")); before == 0 || v.status("").player("Rook").Points != before {
			v.Errorf("Rook had %d: %+v", before, v.status(""))
		}
	})
}

func TestADamagedRoomIsRefusedByItsCode(t *testing.T) {
	options := orbsOptions(t)
	options.Log = slog.New(slog.DiscardHandler)
	db, err := store.Open(options.Data, options.Log)
	if err != nil {
		t.Fatal(err)
	}
	db.SaveRoom(store.Room{Code: "K7WM4P", State: []byte(`{"roster":`)})
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	for range 2 { // the first refusal must leave it there
		if _, err := Open(options); err == nil || !strings.Contains(err.Error(), "K7WM4P is damaged") {
			t.Fatalf("got %v", err)
		}
	}
}

func TestARoomOutlivesTheProcess(t *testing.T) {
	onFakeClock(t, func(o *Options) { o.Settings.Rules.RoundTime = 30 * time.Second }, func(v *venue) {
		host, code := v.openRoom()
		guest := v.join(caller{login: "Pip+" + code})
		_, pin := guest.codeAndPIN()
		host.press("\r")
		for range 2 {
			v.until(code, "playing")
			v.roam(28*time.Second, host)
			guest.press("z")
			v.until(code, "intermission")
		}
		before := v.until(code, "playing")

		v = v.restart()
		host.awaitEnd("The server is stopping")
		guest = v.join(caller{login: "Pip+" + code})
		guest.enterPIN(pin)
		host = v.join(keyed("Nova+" + code))
		after := v.status(code)
		if after.Host != "Nova" || len(after.Players) != 2 || after.player("Nova").Points != 20 || after.player("Pip").Points != before.player("Pip").Points {
			v.Fatalf("before: %+v\nafter: %+v", before, after)
		}
		host.await("3 of 6")
		host.menu("Skin shop")
		host.await("120 coins")
		host.tap("Titan")
		host.await("not enough coins")
		host.tap("Caret")
		host.await("20 coins")
	})
}
