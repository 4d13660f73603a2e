package catalog

// style is an entry as it is written down: spaces part its tags and aliases.
type style struct{ id, name, description, tags, aliases string }

var styles = map[Kind][]style{
	Format: {
		{"timed", "Timed Round", "The highest score when the clock runs out wins.", "arena party arcade competitive", ""},
		{"firstToScore", "First to Score", "Reach the target first, or lead when time is up.", "arena sports party competitive", "scoreLimit"},
		{"bestOf", "Best of", "Several rounds to a target; a majority takes the match.", "sports arena competitive versus", "bestOfRounds"},
		{"lastStanding", "Last Standing", "Outlast everyone: the later you fall, the higher you place.", "arena party competitive", "lastOneStanding"},
		{"kingOfTheHill", "King of the Hill", "Seconds alone on the hill add up towards the target.", "arena party competitive", ""},
		{"race", "Race", "Places go by the order over the line.", "racing sports competitive", "raceToFinish"},
		{"waves", "Waves", "Clear every wave as a team, or fall together.", "arena coop team scifi", "surviveWaves"},
		{"turnBased", "Turn Based", "Everyone takes their turns, and the highest score wins.", "party strategy casual", ""},
	},
	Countdown: {
		{"bold", "Bold", "Huge numerals slam down across a streak of light.", "arena sports party arcade", "bigDigits"},
		{"trafficLight", "Traffic Light", "Starting lights go from red through amber to green.", "racing sports", ""},
		{"pixel", "Pixel", "Chunky 8-bit digits on an old monitor.", "retro arcade", ""},
		{"hologram", "Hologram", "A projected ring with scanlines, ending in ENGAGE.", "scifi arena", "scifiHologram"},
		{"cartoon", "Cartoon", "Each number bounces in on a comic starburst.", "cartoon party casual", "cartoonPop"},
		{"minimal", "Minimal", "A hairline ring drains around a quiet numeral.", "minimal casual", ""},
		{"fantasy", "Fantasy", "A circle of golden runes, ending in BEGIN.", "fantasy", ""},
		{"flipClock", "Flip Clock", "Split-flap cards fall over once a second.", "retro minimal", ""},
		{"neon", "Neon", "A sign of bent glass tubes that hums into life.", "retro arcade scifi", ""},
		{"broadcast", "Broadcast", "A television caption slides in under a LIVE tag.", "sports broadcast racing", ""},
	},
	Results: {
		{"podium", "Podium", "The best three stand on steps, with the rest listed.", "party sports arena", ""},
		{"table", "Table", "Everybody's place, score and rounds won.", "minimal arena racing competitive", ""},
		{"banner", "Banner", "The winner's name, as large as it will go.", "party sports cartoon", "winnerBanner"},
		{"recap", "Recap", "A grid of every round, with who took it.", "sports arena competitive", "roundRecap"},
	},
	HUD: {
		{"classic", "Classic", "The clock on top and a live scoreboard alongside.", "arena party", ""},
		{"cornerTimer", "Corner Timer", "A small clock in the corner, with your place and score.", "minimal racing casual", ""},
		{"scoreBug", "Score Bug", "The leaders and the clock as sports television shows them.", "sports broadcast racing", ""},
		{"versusBar", "Versus Bar", "A tug of war between you and your strongest rival.", "versus arena sports competitive", ""},
		{"timerStrip", "Timer Strip", "One thin line of time, and all the rest for play.", "minimal casual", ""},
		{"rankedSidebar", "Ranked Sidebar", "The whole field in order, with each gap to the leader.", "arena party racing competitive", ""},
		{"holdMeter", "Hold Meter", "Who has the hill, and how near each is to the target.", "arena party competitive", ""},
	},
	Hill: {
		{"glowRing", "Glow Ring", "A ring of light on the floor, under a soft beam.", "scifi arena arcade", ""},
		{"flagPlatform", "Flag Platform", "A raised deck whose flag shows who has it.", "sports party cartoon", ""},
		{"scifiPad", "Sci-Fi Pad", "A landing pad of light strips, with a hologram above.", "scifi arena", ""},
		{"runeCircle", "Rune Circle", "Standing stones whose runes wake for the holder.", "fantasy", ""},
		{"outline", "Outline", "A thin line around the hill, and no more.", "minimal", ""},
	},
	Look: {
		{"minimal", "Minimal", "Greys, hairlines and one warm accent.", "minimal casual", ""},
		{"scifi", "Sci-Fi", "A starship console: cyan on black, in capitals.", "scifi arena", ""},
		{"cartoon", "Cartoon", "A sweet shop: grape, bubble gum and round corners.", "cartoon party casual", ""},
	},
}
