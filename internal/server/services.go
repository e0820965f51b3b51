package server

import (
	"cmp"
	"context"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/blocks"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/services/clans"
	"github.com/fogline/fogline/internal/services/documents"
	"github.com/fogline/fogline/internal/services/friends"
	"github.com/fogline/fogline/internal/services/inbox"
	"github.com/fogline/fogline/internal/services/lobby"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/presence"
	"github.com/fogline/fogline/internal/services/reports"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/internal/services/shop"
	"github.com/fogline/fogline/internal/services/spectate"
)

// newRouter returns a router with the handlers of every service. Package router says how to add one.
func (s *Server) newRouter(
	handle *node.Handle, limits ratelimit.PlayerLimits, signIn *auth.Service, battles spectate.Cluster,
) (*router.Router, error) {
	nameCache := names.NewCache(s.store)
	stopForgetting, err := player.OnRename(s.bus, nameCache.Forget)
	if err != nil {
		return nil, err
	}
	s.onClose(stopForgetting)
	lifetime, end := context.WithCancel(context.Background())
	s.onClose(end)
	chatChecks := chat.Checks{chat.CheckMute(s.bus), s.studio.BeforeChat(), chat.CheckWords(s.ruleLoader.Active)}

	r := router.New(handle.UntilCutOff)
	signIn.Register(r, s.bus)
	battles.Register(r)
	blocks.Register(r, blocks.Config{Bus: s.bus, Store: s.store, Names: nameCache})
	chat.Register(r, chat.Config{Bus: s.bus, Store: s.store, Names: nameCache, Checks: chatChecks, Log: s.log})
	clans.Register(r, clans.Config{
		Bus: s.bus, Store: s.store, Names: nameCache, ChatChecks: chatChecks, Limits: limits,
		ActiveRules: s.ruleLoader.Active,
	})
	documents.Register(r, s.store)
	inbox.Register(r, s.store)
	lobby.Register(r, s.bus, s.store, limits)
	presence.Register(r, s.bus, handle.LivingNodes)
	reports.Register(r, reports.Config{Bus: s.bus, Store: s.store, Names: nameCache, NodeCount: handle.LivingNodes})
	shop.Register(r, s.bus, s.store, s.ruleLoader.Active)
	friends.Register(lifetime, r, friends.Config{
		Bus: s.bus, Store: s.store, Names: nameCache, Directory: &handle.Directory, Limits: limits,
	})
	s.studio.Register(r)
	return r, nil
}

func (s *Server) newSignIn(key []byte, config auth.Config) *auth.Service {
	config.OIDC.RedirectURL = cmp.Or(config.OIDC.RedirectURL, s.PublicURL+auth.CallbackPath)
	config.Log = s.log
	config.Hook = s.studio.BeforeSignIn()
	config.ActiveRules = s.ruleLoader.Active
	return auth.New(config, s.store, key)
}
