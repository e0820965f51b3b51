package server

import (
	"context"
	"net"
	"net/http"
	"slices"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/gateway/origin"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/gateway/site"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/internal/operator/httpapi"
	"github.com/fogline/fogline/internal/services/privacy"
	"github.com/fogline/fogline/internal/services/spectate"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/web"
)

// servePlayers serves the gateway or, on a node without that role, only the health checks.
func (s *Server) servePlayers(listener net.Listener, handle *node.Handle, key []byte, config Config) error {
	proxies, _ := ratelimit.ParseProxies(config.TrustedProxies) // Validate has checked them.
	allowed, _ := origin.ParseList(config.AllowOrigins)         // Likewise.
	origins := &origin.Policy{Allowed: allowed, Gateways: handle.GatewayURLs, Log: s.log}
	controller := admission.New(admission.Config{
		Proxies:    proxies,
		PerAddress: config.MaxPerAddress,
		MaxPending: config.MaxConnections,
		Origins:    origins,
		Registry:   s.registry,
		MaxActive:  gateway.Capacity(config.MaxPlayers) + config.MaxViewers + spectate.OperatorSlots,
		Log:        s.log,
	})
	if !slices.Contains(config.Roles, wire.RoleGateway) {
		s.serveHTTP(listener, controller, s.withStorageReadiness(gateway.Health(handle.Ready)))
		return nil
	}
	poller, err := socket.NewPoller(player.ReadSchedule.Next)
	if err != nil {
		return err
	}
	s.onClose(poller.Close)
	s.onClose(controller.Close)

	limits := ratelimit.NewPlayerLimits()
	signIn := s.newSignIn(key, config.SignIn)
	viewers, stopViewers, err := privacy.NewViewers(s.bus, s.store)
	if err != nil {
		return err
	}
	s.onClose(stopViewers)
	battles := spectate.Cluster{Bus: s.bus, Store: s.store, RuleStore: s.ruleLoader, Key: key, Viewers: viewers}
	requests, err := s.newRouter(handle, limits, signIn, battles)
	if err != nil {
		return err
	}
	api := httpapi.New(s.operatorConfig(), proxies, s.log)
	paths := gateway.New(gateway.Config{
		Store:       s.store,
		Directory:   &handle.Directory,
		Router:      requests,
		Limits:      limits,
		ActiveRules: s.ruleLoader.Active,
		Engine:      s.engine,
		Outbox:      player.NewOutbox(s.engine),
		SignIn:      signIn,
		Admission:   controller,
		Routes: map[string]http.Handler{
			httpapi.Prefix:     cancelWhenCutOff(handle, api),
			protocol.WatchPath: battles.NewService(config.MaxViewers, s.log).Handler(controller),
		},
		Ready:            handle.Ready,
		LastResort:       s.lastResort.Load,
		UntilCutOff:      handle.UntilCutOff,
		Overloaded:       handle.Overloaded,
		Seated:           func(ctx context.Context, id string) (bool, error) { return lobby.HasSeat(ctx, s.bus, id) },
		Gateways:         handle.Gateways,
		Origins:          origins,
		PublicURL:        s.PublicURL,
		GatewaysWithRoom: handle.GatewaysWithRoom,
		Site:             site.Handler(config.Web, origins),
		Page:             web.Page(),
		Version:          config.Version,
		Log:              s.log,
		Poller:           poller,
		MaxPlayers:       config.MaxPlayers,
	})
	s.serveHTTP(listener, controller, site.UnderPublicPath(s.PublicURL, config.Web, s.withStorageReadiness(paths)))
	s.runInBackground(func(ctx context.Context) { s.redirectWhileUnready(ctx, handle, controller) })
	return nil
}
