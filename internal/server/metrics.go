package server

import (
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics serves Prometheus metrics at /metrics and a health check at /healthz.
// Neither names a player, an address or a room.
func (s *Server) Metrics() http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, read func() int) {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "sshindig", Name: name, Help: help},
			func() float64 { return float64(read()) }))
	}
	counter := func(name, help string, count *atomic.Int64) {
		registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Namespace: "sshindig", Name: name + "_total", Help: help},
			func() float64 { return float64(count.Load()) }))
	}
	stats := s.Stats()
	gauge("connections", "Open SSH connections.", s.connections.Held)
	gauge("players", "Terminals in a room.", func() int { return int(s.players.Load()) })
	gauge("streams", "Open sound and event streams.", s.streams.Held)
	gauge("rooms", "Open rooms.", s.rooms.Count)
	counter("refused_connections", "Connections past a limit.", &s.refused)
	counter("matches", "Matches finished.", &stats.Matches)
	counter("faults", "Rounds ended by a panic.", &stats.Faults)
	counter("ticks", "Ticks played.", &stats.Ticks)
	counter("late_ticks", "Ticks played too late to be shown.", &stats.LateTicks)
	counter("skipped_frames", "Frames replaced before they were painted.", &stats.SkippedFrames)

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		_, err := s.rooms.Main().Status()
		switch {
		case err != nil || s.closing.Err() != nil:
			http.Error(w, "stopping", http.StatusServiceUnavailable)
		case s.store.Trouble() != nil:
			http.Error(w, "playing, but results are waiting to be saved", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
	return mux
}
