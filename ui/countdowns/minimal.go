package countdowns

var minimalFace = face{tip: squareTip, aspect: 0.62, stem: 0.09, gap: 0.3, bend: 0.5, facets: 5}

// drawMinimal is a light number in a thin ring that drains over the count. At
// GO the ring closes again and sends out a ripple.
func drawMinimal(s *scene) {
	radius := min(s.share(0.9, 20), s.size.x*0.94)/2 - 0.5
	color, from, to := s.look.Accent, s.progress(), 1.0
	if s.isGo() {
		color, from, to = s.look.Good, 0, s.entrance(0.25)
		s.dottedArc(s.mid, radius*(1+0.5*s.entrance(1)), 0, 1, 3+9*s.t)
	}
	s.dottedArc(s.mid, radius, 0, 1, 3)
	s.fine(s.look.Line)
	s.arc(s.mid, radius, from, to)
	if radius >= 14 {
		s.arc(s.mid, radius-0.8, from, to)
	}
	if !s.isGo() && radius >= 14 {
		s.oval(s.mid.plus(bearing(from).times(radius-0.4)), vec{2.4, 2.4})
	}
	s.fine(color)

	l, ok := minimalFace.fit(s.text, s.mid, vec{radius * 1.35, max(radius, leastHeight)})
	if !ok {
		s.spell(s.c.Bounds().Center(s.c.W, 1), color)
		return
	}
	s.write(l, 0)
	s.solid(color.Mix(s.look.Text, float64(int(s.entrance(0.4)*3))/3))
}
