package timeline

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

const ms = time.Millisecond

func TestTheLeadIsHalfTheQuickestTrustedTrip(t *testing.T) {
	for name, test := range map[string]struct {
		trips         []time.Duration
		trusted, want time.Duration
	}{
		"nothing measured":       {nil, MaxCredit, 0},
		"the quickest counts":    {[]time.Duration{180 * ms, 150 * ms, 900 * ms}, MaxCredit, 75 * ms},
		"capped":                 {[]time.Duration{2 * time.Second}, time.Hour, 150 * ms},
		"slow replies buy none":  {[]time.Duration{300 * ms, 300 * ms}, 10 * ms, 5 * ms},
		"an old quick one fades": {[]time.Duration{10 * ms, 90 * ms, 90 * ms, 90 * ms, 90 * ms, 90 * ms, 90 * ms, 90 * ms, 90 * ms}, MaxCredit, 45 * ms},
	} {
		var link Link
		for i, trip := range test.trips {
			link.Sample(time.Duration(i)*time.Second, trip, test.trusted)
		}
		if got := link.Lead(time.Minute); got != test.want {
			t.Errorf("%s: the lead is %v, want %v", name, got, test.want)
		}
	}
}

func TestAScreensClockNeverRunsBackwardsOrJumps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			link       Link
			now, shown time.Duration
		)
		for range 200 {
			step := time.Duration(rapid.IntRange(0, 400).Draw(t, "step")) * ms
			now += step
			settled := link.Samples() > 0
			if rapid.Bool().Draw(t, "reply") {
				link.Sample(now, time.Duration(rapid.IntRange(0, 600).Draw(t, "trip"))*ms, time.Duration(rapid.IntRange(0, 600).Draw(t, "kernel"))*ms)
			}
			ran := now + link.Lead(now) - shown
			if ran < 0 || settled && (ran-step).Abs() > step/slewRate {
				t.Fatalf("the screen's clock ran %v in %v", ran, step)
			}
			shown += ran
		}
	})
}
