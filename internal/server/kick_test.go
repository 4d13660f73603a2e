package server

import (
	"strings"
	"testing"
	"time"
)

func withAdmin(admin caller) func(*Options) {
	return func(o *Options) {
		neverStarting(o)
		o.AdminKeys = append(o.AdminKeys, admin.keys[0].PublicKey())
	}
}

func TestAVoteFailsByNoesOrByTime(t *testing.T) {
	onFakeClock(t, withAdmin(keyed("Lark")), func(v *venue) {
		a, b, target := v.join(keyed("Nova")), v.join(keyed("Rook")), v.join(keyed("Pest"))
		a.menu("Players", "Pest", "Call a vote to kick")
		b.tap("n no")
		target.await("Pest stays")
		target.menu("Players", "Rook", "Call a vote to kick")
		v.pass(30 * time.Second)
		a.await("Rook stays")
		v.join(keyed("Lark"))
		b.menu("Players", "Lark", "Call a vote to kick")
		b.await("Lark cannot be kicked")
	})
}

func TestThoseWhoComeFromItsTargetsAddressDuringAVoteMustKnock(t *testing.T) {
	onFakeClock(t, withAdmin(keyed("Lark")), func(v *venue) {
		a, b, pest := v.join(keyed("Nova")), v.join(keyed("Rook")), v.join(keyed("Pest"))
		a.menu("Players", "Pest", "Call a vote to kick")
		pest.press("\x03")
		v.join(keyed("Lark"))
		bystander := v.join(keyed("Wren"))
		b.tap("y yes")
		bystander.await("Knock, knock")
		b.tap("Let Wren in?", "y yes")
		for _, name := range []string{"Nova", "Rook", "Lark", "Wren"} {
			v.wantState("", name, "waiting")
		}
	})
}

func TestAVoteFollowsItsTargetToAnEarlierSeat(t *testing.T) {
	onFakeClock(t, neverStarting, func(v *venue) {
		pest := caller{login: "Pest"}.from("192.0.2.66")
		a, b, first := v.join(keyed("Nova")), v.join(keyed("Rook")), v.join(pest)
		_, pin := first.codeAndPIN()
		first.drop()
		second := v.join(pest)
		a.menu("Players", "Pest2", "Call a vote to kick")
		second.enterPIN(pin)
		b.tap("y yes")
		second.awaitEnd("voted out")
	})
}

func TestABanReachesEveryRoomAndSparesHousemates(t *testing.T) {
	for name, pest := range map[string]func(login string) caller{
		"a key holder": keyed, "a guest": func(login string) caller { return caller{login: login} },
	} {
		t.Run(name, func(t *testing.T) {
			onFakeClock(t, withAdmin(keyed("Nova")), func(v *venue) {
				admin, here, elsewhere := v.join(keyed("Nova")), v.join(pest("Pest")), v.join(pest("Pest+new"))
				housemate := v.join(caller{login: "Wren+new"})
				admin.menu("Players", "Pest", "Ban from the server")
				here.awaitEnd("banned")
				elsewhere.awaitEnd("banned")
				housemate.wantStill("a housemate")
			})
		})
	}
}

func TestAKickedKeyIsRefusedEverythingUntilPardoned(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
		pest := v.join(keyed("Pest+" + code))
		host.menu("Players", "Pest", "Kick from the room")
		pest.awaitEnd("removed")
		for _, command := range []string{"status", "events", "sound"} {
			if out, ok := v.run(keyed("Pest"), command+" "+code); ok || !strings.Contains(out, "kicked") {
				v.Errorf("%s got %q", command, out)
			}
		}
		host.menu("Host controls", "Let the kicked come back")
		v.join(keyed("Pest+" + code))
		v.wantState(code, "Pest", "waiting")
	})
}

func TestAKickedGuestCannotInheritAnEmptyRoomButItsHostCan(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
		pest := caller{login: "Pest+" + code}
		v.join(pest)
		host.menu("Players", "Pest", "Kick from the room")
		knocker := v.join(pest)
		host.drop()
		knocker.awaitEnd("Nobody is in that room")
		v.knock(pest).awaitEnd("Nobody is in that room")
		if v.join(keyed("Nova+" + code)); v.status(code).Host != "Nova" {
			v.Errorf("the room is %+v", v.status(code))
		}
	})
}

func TestKickingYourOwnSecondWindowOnlyClosesIt(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
		second := v.join(keyed("Nova+" + code))
		host.menu("Players", "Nova2", "Kick from the room")
		second.awaitEnd("closed this window")
		host.wantStill("the host")
		v.join(keyed("Rook+" + code))
		v.wantState(code, "Rook", "waiting")
	})
}

func TestAKickHoldsThroughTricksAndRestarts(t *testing.T) {
	onFakeClock(t, asItIs, func(v *venue) {
		host, code := v.openRoom()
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

func TestAnAdminsBanOutlivesTheServer(t *testing.T) {
	admin := keyed("Nova")
	onFakeClock(t, withAdmin(admin), func(v *venue) {
		boss, pest := v.join(admin), v.join(keyed("Pest").from("192.0.2.66"))
		boss.menu("Players", "Pest", "Ban from the server")
		pest.awaitEnd("banned")
		v = v.restart()
		v.knock(keyed("Pest+new").from("192.0.2.67")).awaitEnd("banned")
		v.knock(caller{}.from("192.0.2.66")).awaitEnd("banned")
		if out, ok := v.run(keyed("Pest"), "status"); ok || !strings.Contains(out, "banned") {
			v.Errorf("status got %q", out)
		}
		v.join(admin).menu("Host controls", "Lift all bans")
		v.join(keyed("Pest+new").from("192.0.2.66"))
	})
}
