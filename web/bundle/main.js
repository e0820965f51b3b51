function to(o,t){let e=o.per||1;return o.unit==="px/tick"?e*t/1e3:o.unit==="turn"?e/360:e}var In=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.
name=t.name,this.traits=t.traits??{};let n=t.fields?.filter(({name:i,unit:r})=>r==="px"&&/^\w+\.x$/.test(i))??[];this.placedBy=(n.find(({name:i})=>i==="body.x")??
n[0])?.name.slice(0,-2);for(let i of[!1,!0])for(let[r,s]of((i?t.private:t.fields)??[]).entries()){let a=s.smooth||s.unit==="px"||s.unit==="turn";this.slots.set(
s.name,{field:s,index:r,isPrivate:i,continuous:a,steps:to(s,e)})}}};var ca=(o,t,e,n)=>Gr(16,[o,t],[e,n]),la=(o,t,e)=>Gr(17,[o,t],e),da=(o,t,e,n)=>Gr(18,[],[o,t,e,n]);function Gr(o,t,e){let n=e.map(i=>i<<1^i>>31);return Uint8Array.
from([o,...[...t,...n].flatMap(ma)])}function ma(o){return o>>>7?[o&127|128,...ma(o>>>7)]:[o]}var _d=250,Hd=64,fa=32,Nn=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#i||this.#a+t.tick_ms>_d)&&this.#d(),
this.#r&&this.#s&&(this.#s=!this.#m(da(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#o=0;#n=0;#i=!1;#r;#s=!1;#a=0;#c;hold(...t){let e=this.#l(t);e!==this.#e&&
(this.#e=e,this.#d())}aim(t,e){this.#i||=Math.round(t)!==this.#o||Math.round(e)!==this.#n,this.#o=Math.round(t),this.#n=Math.round(e)}look(t,e,n,i){if(!this.scene.
map.region)return;let r=a=>Math.round(a/fa)*fa,s=[r(t),r(e),r(Math.abs(n)),r(Math.abs(i))];this.#s||=s.some((a,c)=>a!==this.#r?.[c]),this.#r=s}command(t,e={},n=[]){
let i=this.scene.schema.commands??[],r=i.findIndex(l=>l.name===t);if(r<0)return!1;let s=i[r]?.fields??[],a=s.map(l=>Math.round((e[l.name]??0)*to(l,this.scene.tick_ms))),
c=i[r]?.list;return n.length>(c?Hd-s.length:0)?!1:(c&&a.push(...n.map(l=>Math.round(l*to(c,this.scene.tick_ms)))),this.#m(la(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((e,n)=>t.#e&1<<n)??[]),this.#t=0,this.aim(t.#o,t.#n),this.#r=t.#r,this.#s=!0,this.#d()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((e,n,i)=>t.includes(n)?e|1<<i:e,0)??0}#d(){this.#i=!1,this.#a=0,this.#m(ca(++this.#t,this.#e,this.#o,this.#n))}#m(t){
return this.#c!==void 0&&this.send(t)}};var me=class o{constructor(t,e,n,i,r=[],s=new Uint8Array){this.width=t;this.height=e;this.cell=n;this.heights=i;this.textures=r;this.ground=s;this.columns=Math.
ceil(t/n),this.rows=Math.ceil(e/n)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=n=>Uint8Array.from(atob(n??""),i=>i.charCodeAt(0));
return new o(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let n=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let i=1;i<n;i++){let r=s=>t[s]+(e[s]-t[s])*i/n;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,e){let n=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+n}heightAt(t,e){let n=t/this.cell-
.5,i=e/this.cell-.5,r=Math.floor(n),s=Math.floor(i),a=n-r,c=this.cellHeight(r,s)*(1-a)+this.cellHeight(r+1,s)*a,l=this.cellHeight(r,s+1)*(1-a)+this.cellHeight(r+
1,s+1)*a;return c+(l-c)*(i-s)}};var Ht=class{#t={};on(t,e,n){let i=this.#t[t]??new Set;this.#t[t]=i.add(e);let r=()=>i.delete(e);return n?.aborted&&r(),n?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let n=this.on(t,(...i)=>{n(),e(i[0])})})}emit(t,...e){for(let n of this.#t[t]??[])n(...e)}};var Wo=class extends Error{};function bt(o){throw new Wo(o)}var ua=o=>o<=4294967295?o:bt("a number is over 32 bits"),ha=o=>o>>>1^-(o&1),Ur=o=>!!o.recent&&!o.wrap,
no=(o,t)=>t<<-(o.wrap??0)>>>-(o.wrap??0)|0,Vo=(o,t)=>t<<-(o.wrap??0)>>-(o.wrap??0),eo=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??bt("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let n=this.byte();if(t=ua(t+(n&127)*e),n<128)return t}}take(t){
return t>this.bytes.length-this.#t&&bt("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},oo=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&bt("a number is over 32 bits");
let n=1;for(;e-- >0;)n=n*2+this.bit();return ua(n-2**t)}signed(t=0){return ha(this.unsigned(t))}step(){return-ha(this.unsigned()+1)|0}whole(t,e){let n=this.signed(
t.order);return no(t,Ur(t)?n+e:n)}};var _n=class{constructor(t,e,n){this.id=t;this.kind=e;this.view=n}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let n=this.kind.slots.get(t),i=n&&(n.isPrivate?this.private:this.shared)?.[n.index];if(!n||i===void 0)return e;
let r=n.continuous&&!n.isPrivate?this.upcoming?.[n.index]:void 0,s=r===void 0?0:Vo(n.field,r-i);return(i+s*this.view.fraction)/n.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Kr={skip:1,model:2,kind:3};function ya(o,t,e,n,i){let r=t.map(a=>a.slopes.some(Boolean)?o.bit()?ga(o,pa(a)):pa(a):a);for(let a=t.length;o.bit();){a-=1+o.unsigned(
Kr.skip);let c=r[a]??bt("a change is before the first object");r[a]=o.bit()?void 0:ga(o,c)}let s=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;o.bit();)a=a+
o.signed(n)+1>>>0,s.push(Yr(o,a,s,e,i));return s.sort((a,c)=>a.id-c.id),s.some((a,c)=>a.id===s[c-1]?.id)&&bt("an id was created while held"),s}function pa(o){let{
fields:t,values:e,slopes:n}=o;return{...o,values:t.map((i,r)=>no(i,(e[r]??0)+(n[r]??0)))}}function ga(o,t){let e=[...t.values],n=[...t.slopes],i=[];for(let[r,s]of t.
fields.entries())if(s.smooth){let a=o.signed();e[r]=no(s,(e[r]??0)+a),n[r]=Vo(s,(n[r]??0)+a)}else i.push([r,s]);for(let r=i.length;o.bit();){r-=1+o.unsigned();let[
s,a]=i[r]??bt("a change is before the first field");e[s]=no(a,(e[s]??0)+o.step())}return{...t,values:e,slopes:n}}function Yr(o,t,e,n,i){let r=o.bit()?e.at(-1-o.
unsigned(Kr.model))??bt("a model is not held"):void 0,s=r?.kind??o.unsigned(Kr.kind),a=n[s]??bt("a kind is not in the schema"),c=[],l=[];for(let[d,m]of a.entries()){
let h=!r||Ur(m);c.push(h?o.whole(m,i):no(m,(r.values[d]??0)+o.signed(m.near))),l.push(m.smooth?Vo(m,(r?.slopes[d]??0)+o.signed()):0)}return{id:t,kind:s,fields:a,
values:c,slopes:l}}var Do={objects:[],events:[],marks:new Set},Jr={mark:5,regionId:8},Qr=128;function Go(o,t,e,n=0){let i=ya(o,t.objects,e.objects,n,e.tick),r=[...t.events];for(;o.
bit();)r.push(Yr(o,0,r,e.events,e.tick));return{objects:i,events:r.slice(t.events.length),marks:Wd(o,t.marks)}}function Wd(o,t){let e=new Set(t);for(let n=0;o.bit();)
n=n+o.unsigned(Jr.mark)>>>0,e.delete(n)||bt("a mark was removed while not held");for(let n=0;o.bit();)n=n+o.unsigned(Jr.mark)>>>0,e.has(n)&&bt("a mark was creat\
ed while held"),e.add(n);return e}function ba(o){let[t=0,e=0,n=0,i=0]=o;return o.length===4&&t<=n&&e<=i&&Math.max(n,i)<=Qr?{left:t,top:e,right:n,bottom:i}:bt("a\
 window is no block of regions")}function wa(o,t,e,n){let i=new eo(o),r=new Map;for(let s=t.top;s<t.bottom;s++)for(let a=s*Qr+t.left;a<s*Qr+t.right;a++){let c=new oo(
i.take(i.uvarint()));r.set(a,Go(c,e.get(a)??Do,n,Jr.regionId))}return i.done?r:bt("there are more regions than the window has")}var xa=1,Xr=2,Hn=128,ve={team:1,seat:2,overview:3,own:4,window:5,regions:6},va={team:Do,seat:Do,own:Do,regions:new Map},He={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},Wn=([o=0])=>o===xa||o===Xr||o>=Hn,io=class{#t;#e;#o;#n;#i=He;#r=va;#s=!1;constructor(t){
this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.private??[])??[],this.#n=t.events??[],this.#o=this.#n.map(({fields:e})=>e?.map(n=>({...n,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new eo(t))}catch(n){if(!(n instanceof Wo))throw n;e="malformed"}return e!=="stale"&&(this.#s=typeof e=="object"),typeof e=="obj\
ect"&&(this.#i=e),e}#a(t){let e=t.byte();if(e>=Hn){let r=this.#i.tick+1;return this.#s&&e===Hn+r%Hn?this.#c(t,this.#i.epoch,r):"gap"}let[n,i]=[t.uvarint(),t.uvarint()];
return e!==xa&&e!==Xr?"malformed":n<this.#i.epoch?"stale":e===Xr?this.#c(t,n,i,He,va):!this.#s||n>this.#i.epoch||i>this.#i.tick+1?"gap":i<=this.#i.tick?"stale":
this.#c(t,n,i)}#c(t,e,n,i=this.#i,r=this.#r){let s=Dd(t),a=_=>new oo(s.get(_)),c={objects:this.#t,events:this.#o,tick:n},[l,d]=[a(ve.seat),s.get(ve.window)],m=l.
bit()?i.ack+l.step()>>>0:i.ack,h=d?ba(d):i.window;this.#r={team:Go(a(ve.team),r.team,c),seat:Go(l,r.seat,{...c,objects:this.#e}),own:Go(a(ve.own),r.own,c),regions:wa(
s.get(ve.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:p,own:v,regions:q}=this.#r,j=[u,v,...q.values()];return{epoch:e,tick:n,ack:m,window:h,objects:q.
size?Vd(j):u.objects,marks:new Set(j.flatMap(({marks:_})=>[..._])),events:j.flatMap(_=>this.#l(_)),privateObjects:p.objects,privateEvents:this.#l(p),overview:s.
has(ve.overview)?Gd(a(ve.overview)):i.overview}}#l({events:t}){return t.flatMap(({kind:e,values:n})=>{let i=this.#n[e];return i?[{kind:e,signal:i,values:n}]:[]})}},
Vd=o=>o.flatMap(({objects:t})=>t).sort((t,e)=>t.id-e.id).filter((t,e,n)=>t.id!==n[e-1]?.id);function Dd(o){let t=new Map;for(;!o.done;){let e=o.byte();t.has(e)&&
Object.values(ve).includes(e)&&bt("a section appears twice"),t.set(e,o.take(o.uvarint()))}return t}function Gd(o){let t=[];for(let e=o.unsigned();e>0;e--)t.push(
[o.unsigned(),o.unsigned()]);return t}var ro=class extends Ht{constructor(e,n){super();this.scene=e;this.kinds=n}scene;kinds;entities=new Map;marks=new Map;frame=He;fraction=0;cut=!1;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:n=0}=this.scene.map,{left:i,top:r,right:s,bottom:a}=this.frame.window,c=n/2,l=Math.ceil(e/c);return this.
frame.overview.flatMap(([d,m],h)=>{let[u,p]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],v=u>i*n&&u<s*n&&p>r*n&&p<a*n;return d+m>0&&!v?[{x:u,y:p,size:c,friends:d,others:m}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(n=>n.has(e))}apply(e){let{entities:n,marks:i}=this,
r=this.frame!==He&&e.tick===this.frame.tick,s=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,i.get(a)??this.#e(a)])),this.cut=e.epoch!==this.frame.epoch||
e.tick>this.frame.tick+1,this.frame=e;for(let a of n.values())this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of s)this.emit(n.get(a.id)===a?"updat\
e":"create",a);for(let a of i.values())this.marks.has(a.id)||this.emit("markRemove",a);for(let a of this.marks.values())i.has(a.id)||this.emit("markCreate",a);if(!r)
for(let a of[...e.events,...e.privateEvents])this.emit("event",this.#o(a));this.emit("tick",e)}#t(e){let n=new Map(e.privateObjects.map(s=>[s.id,s.values])),i=new Map,
r=[];for(let{id:s,kind:a,values:c}of e.objects){let l=this.kinds[a];if(!l)continue;let d=this.entities.get(s),m=d?.kind===l?d:new _n(s,l,this),h=n.get(s);(m!==d||
!ka(m.shared,c)||!ka(m.private,h))&&r.push(m),m.shared=c,m.private=h,m.upcoming=void 0,i.set(s,m)}return this.entities=i,r}#e(e){let{width:n,mark_size:i}=this.scene.
map,r=Math.ceil(n/i);return{id:e,size:i,x:(e%r+.5)*i,y:(Math.floor(e/r)+.5)*i}}#o({signal:e,values:n}){let i=e.fields?.map((r,s)=>[r.name,(n[s]??0)/to(r,this.scene.
tick_ms)]);return{name:e.name,values:Object.fromEntries(i??[])}}};function ka(o,t){return o===t||o!==void 0&&t!==void 0&&o.every((e,n)=>e===t[n])}var so=class{id;seat;team;watched;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:n,scene:i},r){this.watched=!r,this.
id=t,this.seat=e,this.team=n,this.scene=i,this.kinds=(i.schema.kinds??[]).map(s=>new In(s,i.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:s,traits:a})=>[
s,a])),this.terrain=me.of(i.map),this.scenery=(i.map.scenery??[]).flatMap(s=>{let a=this.kinds[s.kind];return a?[{...s,kind:a}]:[]}),this.view=new ro(i,this.kinds),
this.controls=new Nn(i,r??(()=>!1)),r||this.controls.stop()}continuesIn({id:t,seat:e,scene:n}){return t===this.id&&e===this.seat&&JSON.stringify(n)===JSON.stringify(
this.scene)}teamOf(t){return t%this.scene.teams}};var ne={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},ao={name:24,chat:280,leastPassword:8,password:128};var Vn=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#o=[];reset(){this.#t=-1,this.#o=[]}lose(t){this.#o=[...this.#o.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let n=new Set([...this.gateways.flatMap(r=>this.#n(r)),this.first]);this.#e=[...[...n].filter(r=>!this.#o.includes(r)),
...this.#o];let i=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=i*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#n(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Ud=[...Object.values(ne),1002,1007,1008,1009],Kd=["banned","bad_token"],Ma={code:1006,reason:"the server does not answer"},Yd=500,Jd={ping:2,answer:3},Qd={ping:4,
answer:10},Xd=4,Zd=2,tm=1e4,Dn=class extends Ht{constructor(e,n){super();this.options=e;this.expecting=n;if(this.#t=new Vn(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#o=e.login,this.#n=e.token,this.#i=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#e>0,this.#u(e.url,tm)}options;expecting;ping;online=!1;battle;#t;#e;#o;#n;#i;#r;#s="";#a;#c=!1;#l;#d;#m;#f=0;#h=0;#p=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:n}){this.#o=void 0,this.#n=
e,this.#i=n,this.emit("tokens",{token:e,refresh_token:n})}close(){clearTimeout(this.#m),this.#v()}#u(e,n){let{name:i,WebSocket:r=WebSocket}=this.options,s=new r(
e);this.#r=s,this.#s=e,this.#d=setTimeout(()=>this.#w(Ma),n),s.binaryType="arraybuffer",s.onopen=()=>{let c={type:"hello",protocol:1,name:i,login:this.#o,token:this.#n,
refresh_token:this.#i,battle:this.battle};s.send(JSON.stringify(c))},s.onerror=()=>{};let a;s.onclose=({code:c,reason:l})=>this.#w({code:c,reason:l,...a&&{refusal:a}}),
s.onmessage=({data:c})=>{if(this.#h=this.#p=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
Kd.includes(l.code))?a=l:this.#y(l)}}#y(e){switch(e.type){case"welcome":this.online=!0,this.#t.gateways=e.gateways??[],this.#a=this.#e>0,this.#f=0,this.#b();break;case"\
gateways":this.#t.gateways=e.urls??[];break;case"pong":this.ping=Pa()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(
e)}#b(){clearTimeout(this.#d),this.#d=setTimeout(()=>{this.#f++,this.#h++,this.#b()},Yd),this.#f===Zd&&this.#g();let e=this.#a&&this.expecting()?Jd:Qd;this.#h>=
e.ping&&this.#p++>=e.answer?this.#w(Ma):(this.#p===1||this.#f%Xd===0)&&this.send({type:"ping",id:Pa()})}#g(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#l=
void 0,this.#t.reset()}#w(e){let n=this.online;if(this.#v(),!this.#a||this.#c||Ud.includes(e.code)){this.#x(e);return}e.refusal&&(this.#l=e),this.#m??=setTimeout(
()=>this.#M(e),Math.min(this.#e,2**31-1)),n&&this.#t.lose(this.#s),this.#k(),n&&this.emit("lost",e)}#k(){let{url:e,pauseMs:n,patienceMs:i}=this.#t.next();this.#d=
setTimeout(()=>{try{this.#u(e,i)}catch{this.#k()}},n)}#M({code:e}){this.#c=!0;let n={code:e,reason:`no gateway answered for ${this.#e/1e3} s`};this.online||this.#x(
this.#l??n)}#x(e){this.close(),this.emit("closed",e)}#v(){clearTimeout(this.#d);let e=this.#r;this.online=!1,this.#r=this.ping=void 0,e&&(e.onopen=e.onmessage=e.
onclose=null,e.close(1e3))}},Pa=()=>performance.now()>>>0;var lt=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:n}){super(e),this.code=t,this.retryAfter=n}},Gn=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#o=!1;make(t,e){return new Promise((n,i)=>{let r=++this.#e,s={type:"request",id:r,op:t,args:e};if(this.#o)throw Ta();if(new TextEncoder().
encode(JSON.stringify(s)).length>4096)throw new lt({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:s,sent:!1,resolve:n,reject:i};
this.#t.set(r,a),a.sent=this.send(s)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:n}){let i=this.#t.get(t);
this.#t.delete(t),n?i?.reject(new lt(n)):i?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,
{sent:n}]of this.#t)n&&this.answer({id:e,error:t})}close(){this.#o=!0;for(let{reject:t}of this.#t.values())t(Ta());this.#t.clear()}},Ta=()=>new lt({code:"closed",
message:"the client is closed"});function Uo(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var em=32,Ko=class extends Ht{welcome;tokens;profile;standing;battle;pause;#t;#e=new Gn(t=>this.#t.send(t));#o;#n=0;#i=!1;#r=!1;#s;#a;#c=!1;constructor(t){super();
let e=new Dn(t,()=>this.battle!==void 0||this.#s!==void 0);e.on("message",n=>this.#d(n)),e.on("binary",n=>this.#y(n)),e.on("tokens",n=>{this.tokens=n,this.emit(
"tokens",n)}),e.on("lost",n=>{this.#e.lose(),this.#i=!1,this.#r=!0,this.emit("reconnecting",n)}),e.on("closed",n=>{this.close(),this.emit("closed",n)}),this.#t=
e}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,e,{parameters:n,vehicle:i}={}){this.#s={type:"play",game:t,mode:e,parameters:n,vehicle:i},
this.#c=!1,this.#g(this.#s)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[e]){let n=await this.#e.make(t,e);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(n),n}close(){this.#i=this.#r=!1,this.#b(),this.#t.close(),this.#e.close()}#l(t){this.#s=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#g({type:t})}#d(t){switch(t.type){case"welcome":this.#m(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"\
roster":this.#h(t.seats??[]);break;case"roster_change":{let e=new Set(t.freed),n=[...this.battle?.roster.values()??[]].filter(({seat:i})=>!e.has(i));this.#h([...n,
...t.seats??[]]);break}case"paused":this.#p(t);break;case"announcement":this.emit("announcement",t.message);break;case"ended":this.#b(),this.#u(),this.emit("end\
ed",t);break;case"error":{let e=this.#c&&t.code==="in_battle";if(this.#c=!1,e)break;this.#s=void 0,this.emit("refused",t);break}}this.#r&&this.#i&&this.welcome&&
(this.#r=!1,this.emit("reconnected",this.welcome))}#m(t){let e=!this.welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#s!==void 0,this.#u()),this.#e.
flush(),e&&this.emit("welcome",t)}#f(t){let e=this.battle,n=this.#t.battle===t.id;n||(this.#s=void 0,this.#a=void 0),this.#t.battle=t.id,this.#o=new io(t.scene.
schema),this.#n=0;let i=e?.continuesIn(t)?e:new so(t,r=>this.#g(r));this.battle=i,i!==e&&e?.controls.stop(),this.#u(),e&&n&&(i.roster=e.roster,i.controls.resume(
e.controls)),this.pause&&this.#p({paused:!1}),i!==e&&this.emit("battle",i)}#h(t){this.battle&&(t.sort((e,n)=>e.seat-n.seat),this.battle.roster=new Map(t.map(e=>[
e.seat,e])),this.emit("roster",this.battle))}#p(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#u(){this.#i||(this.#i=!0,this.#a&&this.#g({type:this.#a}),
this.#s&&this.#g(this.#s))}#y(t){if(!this.#o||!Wn(t))return;let e=this.#o.apply(t);typeof e=="object"?(this.#n=0,this.battle?.view.apply(e)):e!=="stale"&&this.#n++%
em===0&&this.#g({type:"resync"})}#b(){this.battle?.controls.stop(),this.battle=this.#o=this.pause=this.#t.battle=void 0,this.#a=void 0}#g(t){return this.#i&&this.#t.
send(t),this.#i}};function Yt(o,t,e=0){let n=Math.max(0,-o.secondsUntil(t.get("fog.since"))-e),i=t.kind.traits.projectile?.gravity??0,r=s=>t.get(`projectile.${s}`)+t.get(`project\
ile.v${s}`)*n;return{x:r("x"),y:r("y"),z:r("z")-i*n*n/2}}var om=.008;function ts(o,t,e,n=3){for(let i=0;i<=n;i+=om){let r=Yt(o,t,-i),s=e.heightAt(r.x,r.y);if(r.
z<=s)return{...r,z:s,seconds:i}}}function Yo(o,t,e){let{placedBy:n,traits:i}=t.kind;if(n===void 0)return;if(n==="projectile")return Yt(o,t);let[r,s]=[t.get(`${n}\
.x`),t.get(`${n}.y`)],a=i.flight?.altitude??i.body?.altitude??0,c=t.get(`${n}.z`,e.heightAt(r,s)+t.get(`${n}.lift`,a));return{x:r,y:s,z:c}}var Jo=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=[];#o={tick:0,at:Number.NEGATIVE_INFINITY,origin:0};#n={tick:Number.NEGATIVE_INFINITY,at:0,drift:0};#i;get fellBehind(){
return this.#r>1e3&&this.#n.drift<=1e3}get catchingUp(){return this.#r<-this.tickMs}overdueAt(t){let e=this.#i;return e!==void 0&&this.#o.origin-e.before>1e3&&t-
e.at<500}get#r(){return this.#o.origin-(this.#n.origin??this.#o.origin)}arrived(t,e){let n=e-t*this.tickMs;e-this.#o.at>this.tickMs/4&&(this.#t=[...this.#t.slice(
-127),n]),Number.isFinite(this.#o.at)&&this.#s(n,e),this.#o={tick:t,at:e,origin:n}}tickAt(t){let{tickMs:e}=this,n=Math.max(0,t-this.#n.at),i=this.#n.tick+n/e,r=(t-
this.#a())/e-1,s=r-i,a=Math.abs(s)*e>1e3?r:i+s*Math.min(1,n/500),c=Math.min(Math.max(a,this.#n.tick),this.#o.tick);return this.#n={tick:c,at:t,origin:this.#o.origin,
drift:this.#r},this.#e=this.#t,c}leap(){this.#n.tick=Number.NEGATIVE_INFINITY}forget(){this.#t=this.#e}#s(t,e){let[n,i]=[this.#i,this.#o.origin];t-i>1e3?this.#i=
{before:i,least:t,at:Number.NEGATIVE_INFINITY}:n&&t<n.least-this.tickMs&&(this.#i={...n,least:t,at:e})}#a(){let{origin:t}=this.#o,e=this.#t.filter(n=>Math.abs(n-
t)<=300).sort((n,i)=>n-i);return e[Math.floor(e.length*.98)]??t}};var We=class extends ro{constructor(e,n=()=>performance.now()){super(e.scene,e.kinds);this.now=n;this.#e=new Jo(e.scene.tick_ms),e.on("tick",i=>this.#s(i)),e.frame!==
He&&this.#s(e.frame)}now;#t=[];#e;#o=-1;#n=!1;advance(e=this.now()){let{fellBehind:n,catchingUp:i}=this.#e;this.#n||=n;let r=this.#n&&(n||i||this.#e.overdueAt(e));
r&&this.#e.forget(),this.#n&&this.#e.leap();let s=this.#e.tickAt(e);if(r)return;for(this.#n&&this.#a(s);this.#t[0]&&this.#i(this.#t[0],s);)this.#c(this.#t.shift());
let a=this.#t[0];if(a?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,s-this.frame.tick);for(let{id:c,kind:l,values:d}of a.objects){let m=this.entities.
get(c);m&&m.kind===this.kinds[l]&&!rm(m,d)&&(m.upcoming=d)}}}#i(e,n){return this.#r(e,n)||e.epoch!==this.frame.epoch}#r(e,n){return e.tick<=n||e.epoch!==this.#o}#s(e){
e.epoch!==this.#o&&(this.#e=new Jo(this.scene.tick_ms)),this.#o=e.epoch,this.#e.arrived(e.tick,this.now()),!(this.#t.push(e)*this.scene.tick_ms<=1e3)&&(this.#t.
shift(),this.#n=!0)}#a(e){for(;this.#t[1]&&this.#r(this.#t[1],e);)this.#t.shift();this.#n=!1;let n=this.#t.shift();this.#c(n&&{...n,events:[],privateEvents:[]})}#c(e){
this.fraction=0,e&&this.apply(e)}},im=96;function rm({kind:o,shared:t},e){return["x","y"].some(n=>{let i=o.slots.get(`${o.placedBy}.${n}`);return i!==void 0&&Math.
abs((e[i.index]??0)-(t[i.index]??0))>im*i.steps})}async function Qo(o){return(await Oa(Sa(o,"/signin"))).methods??[]}function es(o,t,e){let n=Sa(o,t);return n.searchParams.set("return",e),Oa(n)}function Sa(o,t){
let e=new URL(o);return e.pathname=e.pathname.replace(/\/([^/]*\.html|ws)?$/,"").concat("/"),new URL(t.replace(/^\//,""),e)}async function Oa(o){let t=await fetch(
o);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new lt(await t.json().catch(()=>e))}var os=-1,Zo=-2,Ca=2e3,sm=8,am=32,Xo=class extends Ht{showing;battle;#t;#e;#o=new Map;#n;#i;#r=0;#s=0;#a={own:0,real:0};constructor({url:t,ticket:e,cue:n,WebSocket:i=WebSocket}){
super();let r=new i(t);this.#t=r,r.binaryType="arraybuffer",r.onopen=()=>this.#h({...n,type:"watch",protocol:1,ticket:e}),r.onerror=()=>{},r.onclose=({code:s,reason:a})=>this.#p(
{code:s,reason:a,...this.#i&&{refusal:this.#i}}),r.onmessage=({data:s})=>{this.#s=0,this.#i=void 0,typeof s=="string"?this.#d(JSON.parse(s)):this.#f(new Uint8Array(
s))},this.#e=setTimeout(()=>this.#c(),Ca)}cue(t){this.showing&&this.#h({...t,type:"cue"})}playback(t){return new We(t.view,()=>this.#l())}close(){clearTimeout(this.#e),
this.#t.onopen=this.#t.onmessage=this.#t.onclose=null,this.#t.close(1e3)}#c(){if(++this.#s>sm){this.#p({code:1006,reason:"the server does not answer"});return}this.#e=
setTimeout(()=>this.#c(),Ca),this.#s>1&&this.#h({type:"ping",id:0})}#l(){return this.#a.own+(performance.now()-this.#a.real)*(this.showing?.speed??100)/100}#d(t){
switch(t.type){case"showing":this.#m(t);break;case"roster":if(this.#o=new Map(t.seats?.map(e=>[e.seat,e])),!this.battle)break;this.battle.roster=this.#o,this.emit(
"roster",this.battle);break;case"paused":this.emit("paused",t);break;case"ended":this.close(),this.emit("ended",t);break;case"error":this.#i=t,this.showing&&this.
emit("refused",t);break}}#m(t){let{battle:e,epoch:n,team:i,seat:r,cut:s,scene:a=this.battle?.scene}=t;a&&(this.#a={own:this.#l(),real:performance.now()},this.showing=
t,this.#n=new io(a.schema),(s||!this.battle)&&(this.battle=new so({id:e,epoch:n,seat:r,team:i,scene:a}),this.battle.roster=this.#o,this.emit("battle",this.battle)),
this.emit("showing",t))}#f(t){if(!this.#n||!Wn(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#r=0,this.battle?.view.apply(e)):e!=="stale"&&this.#r++%
am===0&&this.#h({type:"resync"})}#h(t){this.#t.readyState===this.#t.OPEN&&this.#t.send(JSON.stringify(t))}#p(t){this.close(),this.emit("closed",t)}};function b(o){let t=document.getElementById(o);if(!t)throw new Error(`the page has no #${o}`);return t}function f(o,t,...e){let n=Object.assign(document.createElement(
o),{className:t});return n.append(...e),n}function L(o,t,...e){let n=Object.assign(document.createElement("button"),{className:o,type:"button",onclick:t});return n.
append(...e),n}var Ct=({name:o})=>o?f("bdi","name",o):f("span","faint","Deleted player"),kt=o=>f("span","coins",o.toLocaleString("en"));function Jt(o,t){return o.
style.setProperty("--team",t),o}function S(o,t){o.textContent!==t&&(o.textContent=t)}function et(o,t){o.style.setProperty("--fill",t.toFixed(2))}function Mt(o){
for(let t of document.querySelectorAll("[data-screen]"))t.hidden=t.dataset.screen!==o}var E=o=>o.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function Qt(o){
let t=Math.max(0,Math.ceil(o));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var Vt=o=>o.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Wt=(o,t)=>`${o.toLocaleString("en")} ${t}${o===1?"":"s"}`,Ea=o=>`${o<0?"\u2212":"+"}${Math.
abs(o).toLocaleString("en")}`,cm=new Intl.PluralRules("en",{type:"ordinal"}),lm={one:"st",two:"nd",few:"rd"},Un=o=>`${o}${lm[cm.select(o)]??"th"}`;function xe(o){
return o<100?Wt(Math.max(1,Math.round(o)),"second"):o<6e3?Wt(Math.round(o/60),"minute"):o<48*3600?Wt(Math.round(o/3600),"hour"):Wt(Math.round(o/86400),"day")}var Kn=o=>new Date(
o*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function ns(o,t){let e=t?`The ban ends in ${xe(t)}.`:"The ban has no\
 end.";return o?`Reason: ${Vt(o)} ${e}`:e}function Dt(o){let t=o instanceof Error?o.message:String(o);return o instanceof lt?o.code==="banned"?`This account is \
banned. ${ns(t,o.retryAfter)}`:Vt(t)+(o.retryAfter?` Wait ${xe(o.retryAfter)}.`:""):Vt(t)}var dm={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},mm=3,fm=12e3,Aa=6e3;function is(o){
let t=o?.pause,e=o?.reconnecting,n=e?"Reconnecting\u2026":t?dm[t.reason??""]??"Paused":"";S(b("banner-title"),n),S(b("banner-detail"),e?"":t?.message??""),b("ba\
nner").toggleAttribute("hidden",n==="")}var qa=o=>rs(f("li","panel",f("b","","Announcement"),o),fm),Ft=o=>rs(f("li","panel",o),Aa);function Et(o){o instanceof lt&&
o.code==="closed"||rs(f("li","panel refusal",Dt(o)),Aa)}function rs(o,t){let e=b("announcements");e.append(o),e.childElementCount>mm&&e.firstElementChild?.remove(),
setTimeout(()=>o.remove(),t)}function Rt(o){S(b("toast"),o),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function rt(o,t,...e){let i=L(o,async()=>{i.disabled=!0,await t().catch(Et),i.disabled=!1},...e);return i}function fe(o){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...o}),t}function Yn(o,t){return f("label","field",f("span","caption",o),fe(t))}function Gt({id:o,label:t,look:e="secondary"},n,...i){
let r=Object.assign(document.createElement("form"),{id:o,className:"form"}),s=Object.assign(document.createElement("button"),{className:e,textContent:t}),a=Object.
assign(f("p","refusal"),{role:"alert"});return r.append(...i,s,a),r.onsubmit=async c=>{c.preventDefault(),s.disabled=!0,S(a,"");try{await n(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){S(a,Dt(l))}s.disabled=!1},r}function co(o,t,e){let n=o.map(i=>{let s=L("",()=>{
for(let a of n)a.ariaPressed=String(a===s);e(i)},i.title);return s.dataset.tab=i.name,s});return(n.find(({dataset:i})=>i.tab===t)??n[0])?.click(),f("div","tabs",
...n)}var lo=(o="")=>Yn("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:o}),Jn=(o,t="password")=>Yn(o,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),tn=o=>Yn(o,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${ao.leastPassword} character\
s or more`});var J=class{constructor(t,e=sessionStorage){this.key=t;this.storage=e}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(t){t===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(t))}};var Qn=new J("player",localStorage),Xn=new J("player"),Zn=o=>new J(`open:${o}`,localStorage),ti=Uo(),mo,en=()=>Xn.value??Qn.value,ei=({id:o})=>(Zn(o).value??ti)!==
ti;function za({welcome:o,profile:t,tokens:e}){if(!o||!e)return;let{id:n,name:i}=t??o.player;mo=n,Xn.value=void 0,((Qn.value?.id??n)===n?Qn:Xn).value={id:n,name:i,
...e},Zn(n).value=ti}function ss(){mo&&Zn(mo).value===ti&&(Zn(mo).value=void 0)}function Ra(){let o=mo??en()?.id;for(let t of[Xn,Qn])t.value?.id===o&&(t.value=void 0);
mo=void 0}addEventListener("pagehide",ss);var as=new J("visit");async function oi({name:o,start:t=""},e){let{url:n,verifier:i}=await es(location.href,t,location.origin+location.pathname);as.value={method:o,
verifier:i,purpose:e},location.assign(n)}function Ba(){let{code:o,state:t,error:e}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(o===void 0&&
e===void 0)return;history.replaceState(null,"",location.pathname);let n=as.value;if(as.value=void 0,!n)return;let{method:i,verifier:r,purpose:s}=n,a=new Error(`\
the provider did not sign you in (${e||"no reason given"})`);return{purpose:s,login:o?Promise.resolve({method:i,code:o,state:t,verifier:r}):Promise.reject(a)}}async function cs(o){let t=b("ways-in");t.replaceChildren(),Mt("title");try{t.replaceChildren(...hm(o,await Qo(location.href))),t.querySelector("input")?.focus()}catch(e){
let n=L("secondary",()=>cs(o),"Try again");t.replaceChildren(f("p","refusal",`The server cannot be reached. ${Dt(e)}`),n)}}function hm(o,t){let e=i=>t.some(r=>r.
name===i),n=[];e("guest")&&n.push(pm(o)),e("password")&&n.push(gm(o));for(let i of t.filter(({start:r})=>r))n.push(rt("secondary provider",()=>oi(i,"sign_in"),`\
Continue with ${i.title}`));return n.length===0&&n.push(f("p","","This server lets players in only through its own launcher.")),o.kept&&n.unshift(um(o.kept,o.resume)),
o.notice&&n.unshift(f("p","panel note",o.notice)),n}function um(o,t){let[e,n]=ei(o)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return f("p","panel note",f("span","",Ct(o),` ${e}.`),L("small",t,n))}function pm({signIn:o,kept:t}){let e=fe({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return Gt({id:"guest",label:t?"Play as another guest":"Play as a guest",look:"primary"},({name:i})=>o({name:i}),
e)}function gm({signIn:o}){let t=r=>({name:s,password:a})=>o({login:{method:"password",name:s,password:a,register:r}}),e={"Sign in":Gt({id:"sign-in",label:"Sign\
 in"},t(!1),lo(),Jn("Password")),"New account":Gt({id:"register",label:"Register"},t(!0),lo(),tn("Password"))},n=f("div",""),i=Object.entries(e).map(([r,s])=>({
name:s.id,title:r,form:s}));return f("section","panel box",co(i,"sign-in",({form:r})=>n.replaceChildren(r)),n)}var ls=new J("game",localStorage),ni=new URLSearchParams(location.search).get("game")??ls.value,La=()=>ni,$a=o=>o.find(({name:t})=>t===ni)??o[0];function ii(o,t){
ni=ls.value=o;let e=new URL(location.href);t.length>1?e.searchParams.set("game",o):e.searchParams.delete("game"),history.replaceState(null,"",e)}ls.value=ni;function fo(o,t,...e){let n=Object.entries(o).filter(([i])=>t.some(r=>r[i])).map(([i,r])=>{let s=f("div","bar");return et(s,r/Math.max(1,...t.map(a=>a[i]??0))),
f("div","",f("span","caption",i),s)});return f("div","facts",...n,f("p","",...e))}var O={x:0,y:0},M=Math.PI*2,st=o=>o/360*M,T=(o,t=0,e=1)=>Math.max(t,Math.min(e,o)),Z=(o,t,e)=>o+(t-o)*e,z=(o,t)=>Math.hypot(t.x-o.x,t.y-o.y),ft=(o,t)=>Math.atan2(
t.y-o.y,t.x-o.x),H=(o,t)=>Z(o,t,Math.random()),ke=(o,t)=>Math.atan2(Math.sin(t-o),Math.cos(t-o)),St=(o,t)=>1-Math.exp(-o*t);function Tt(o,t,e){let n=T((e-o)/(t-
o));return n*n*(3-2*n)}function A(o,t,e,n=0){let[i,r]=[Math.cos(t),Math.sin(t)];return{x:o.x+e*i-n*r,y:o.y+e*r+n*i}}function Pt(o,t){let e=Math.imul(o,668265261)^
Math.imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function ot(o,t){let e=Pt(o,t)*16777216;return()=>Pt(
e++,t)}function dt(o,t){let e=Math.floor(o),n=Math.floor(t),i=Tt(0,1,o-e),r=Z(Pt(e,n),Pt(e+1,n),i),s=Z(Pt(e,n+1),Pt(e+1,n+1),i);return Z(r,s,Tt(0,1,t-n))}var ym='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function At(o,t){let e=o.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function nt(o,t=o,e){return At(Object.assign(document.createElement("canvas"),{width:o,height:t}),e)}function Me(o,t,e){let n=(r,s)=>Number.parseInt(r.
slice(s,s+2),16);return`#${[1,3,5].map(r=>Math.round(n(o,r)*(1-e)+n(t,r)*e)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(o,t)=>Me(o,t>0?"#fff8e0":"\
#0a1018",Math.abs(t));function w(o,t,e,n,i){o.beginPath(),o.arc(t,e,n,0,M),o.fillStyle=i,o.fill()}function D(o,t,e,n,i,r=1){o.beginPath(),o.arc(t.x,t.y,e,-M/4,(r-
.25)*M),x(o,n,i)}function y(o,t,e,n,i,r,s=0){o.beginPath(),o.roundRect(t-n/2,e-i/2,n,i,s),o.fillStyle=r,o.fill()}function K(o,t,e){o.beginPath();for(let{x:n,y:i}of t)
o.lineTo(n,i);o.closePath(),o.fillStyle=e,o.fill()}var ri=[[1,0],[-.7,.75],[-.3,0]];function wt(o,t,e){let n=e.map(([i,r])=>({x:i*o,y:r*t}));return[...n,...n.map(
({x:i,y:r})=>({x:i,y:-r})).reverse()]}function F(o,t,e,n,i){o.beginPath(),o.moveTo(t.x,t.y),o.lineTo(e.x,e.y),x(o,n,i)}function x(o,t,e){o.strokeStyle=t,o.lineWidth=
e,o.stroke()}function R(o,t,e,n){o.save(),o.translate(t.x,t.y),o.rotate(e),n(),o.restore()}function at(o,t,e){o.setLineDash(t),e(),o.setLineDash([])}function I(o,t,e){
let n=o.globalAlpha;o.globalAlpha=n*T(t),e(),o.globalAlpha=n}function ht(o,t,{x:e,y:n},i,r){o.font=`700 9.5px ${ym}`,o.textAlign="center",o.lineJoin="round",o.strokeStyle=
"#0b1018c0",o.lineWidth=2.2,o.strokeText(t,e,n,r),o.fillStyle=i,o.fillText(t,e,n,r)}var X="#15101a",on="#08060c60",nn=o=>x(o,X,.9);function Y(o,t,e,n,i,r){o.beginPath(),o.ellipse(t,e,n,i,0,0,M),o.fillStyle=r,o.fill()}function B(o,t,e,n,i,r){Y(o,
t,e,n,i,r),nn(o)}function W(o,t,e,n,i,r,s=.8){y(o,t,e,n,i,r,s),nn(o)}function it(o,t,...e){K(o,e.map(([n,i])=>({x:n,y:i})),t),nn(o)}var Fa=new Map;function ja(o){
let t=Fa.get(o)??new Path2D(o);return Fa.set(o,t),t}function G(o,t,e){o.fillStyle=t,o.fill(ja(e))}function $(o,t,e,n){o.strokeStyle=t,o.lineWidth=e,o.stroke(ja(
n))}function k(o,t,e){G(o,t,e),$(o,X,.9,e)}function ct(o,t,e,n){$(o,X,e+1.8,n),$(o,t,e,n)}function rn(o,t,e=1){let i=nt(160,160*e);return i.setTransform(160/2/o,
0,0,160/2/o,160/2,160*e/2),i.lineJoin="round",t(i),i.canvas}var vt="#4fa8f5",Ia=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],jt=o=>o.seat>=0,ut=o=>o.team<0,Xt=({teams:o,seats:t})=>o===t&&o>2,Na=o=>Math.max(0,o.team);function pt(o,t){return t===Na(o)?vt:Ia[(t<o.team?t:t-1)%Ia.
length]??"#c9ccd1"}function Zt(o,t){return t>=o.scene.teams?"Attackers":Xt(o.scene)?gt(o,t):t===o.team?"Allies":o.scene.teams===2&&!ut(o)?"Enemies":`Team ${t+1}`}
function Ve(o){return Array.from({length:o.scene.teams},(t,e)=>(Na(o)+e)%o.scene.teams)}var _a=new Map,Ha=(o,t)=>_a.set(o,t),ho=(o,t)=>pt(o,o.teamOf(t)),gt=(o,t)=>o.
roster.get(t)?.name??_a.get(o.scene.game)?.[t]??`Bot ${t+1}`;function It(o){let t=st(o.get("body.heading"));return{x:o.get("body.x"),y:o.get("body.y"),heading:t,traits:o.kind.traits}}function uo({x:o,y:t,heading:e,kind:n}){
return{x:o,y:t,heading:st(e),traits:n.traits}}function C(o){let t=o?.circles?.map(({x:e=0,y:n=0,radius:i})=>Math.hypot(e,n)+i)??[];return Math.max(4,Math.hypot(
o?.length??0,o?.width??0)/2,...t)*po(o)}var po=o=>o?.scale??1,ie=o=>(o?.height??0)*po(o),Nt=o=>!!(o?.length&&o.width),De=o=>o.flight?.altitude??0;function Ge(o,t){
return t.heightAt(o.x,o.y)+De(o.traits)+ie(o.traits.body)}function U(o){let[t,e]=[C(o)*1.6,po(o)];return{length:(o?.length??0)*e||t,width:(o?.width??0)*e||t}}function Ue(o){
let t=po(o);return o?.circles?.length?o.circles.map(({x:e=0,y:n=0,radius:i})=>({x:e*t,y:n*t,radius:i*t})):[{x:0,y:0,radius:C(o)*.8}]}function Pe(o,t){let{body:e}=o.
traits,{x:n,y:i}=A({x:0,y:0},-o.heading,t.x-o.x,t.y-o.y);if(!Nt(e))return Ue(e).some(a=>Math.hypot(n-a.x,i-a.y)<=a.radius);let{length:r,width:s}=U(e);return Math.
abs(n)<=r/2&&Math.abs(i)<=s/2}function Wa(o,t){let e=C(o.traits.body);if(z(o,t)>e+C(t.traits.body))return!1;for(let n=o.y-e;n<=o.y+e;n+=2)for(let i=o.x-e;i<=o.x+
e;i+=2)if(Pe(t,{x:i,y:n})&&Pe(o,{x:i,y:n}))return!0;return!1}function qt(o){let t=o.kind.traits.health?.points;return t?T(o.get("health.points",t)/t):1}var xt=o=>o?.traits??{},he=o=>o.look?.shape??"";var Ut=.72,go=class{constructor(t,e){this.map=t;this.#t={x:t.width/2,y:t.height/2};let n=Math.round(Math.atan2(this.#t.y-e.y,this.#t.x-e.x)/(M/4));this.#e=n*M/4;
let i=this.toStage(O);this.half={x:Math.abs(i.x),y:Math.abs(i.y)}}map;half;#t;#e;toStage(t){let{x:e,y:n}=A(O,-this.#e,t.x-this.#t.x,t.y-this.#t.y);return{x:e,y:n*
Ut}}toMap({x:t,y:e}){return A(this.#t,this.#e,t,e/Ut)}rightward(t){return Math.cos(t-this.#e)}flat(t,e){t.save(),t.scale(1,Ut),t.rotate(-this.#e),t.translate(-this.#t.
x,-this.#t.y),e(),t.restore()}};var re=o=>({team:o,stride:0,blow:0,seconds:.2}),ue="#cfd8e3",yo="#4a5160",pe="#9a6636",zt="#5d3d27",Bt="#ffc857",mt="#10081830",Te="#ffffff50",V=(o,t,e,n,i)=>R(
o,{x:t,y:e},n,i);function yt(o,t,e,n,i,r){o.save(),o.transform(n,0,0,i,t,e),r(),o.restore()}var se=(o,t,e,n,i)=>Y(o,t,e,n,n*Ut,i);var bm={radius:8,top:25,sky:"#6f8f3a",paint(o,{team:t,blow:e,seconds:n}){let i=Math.sin(n*55)*.35;for(let r of[.25,-.5])V(o,1,-11,r+i,()=>B(o,0,-7,3.2,7,"#e8f8f\
fc0"));$(o,X,.9,"M0-5l-1 5M3-5l1 5M8-13q1-5 5-5"),V(o,-1,-8,-.45-e*1.2,()=>{k(o,"#fff","M-12-1.5l-5 1.5l5 1.5z"),B(o,-6.5,0,7,4.8,t),$(o,"#ffd23a",1.7,"M-5-4q-1\
.5 4 0 8M-9-3.7q-1.5 3.7 0 7.4")}),B(o,1.5,-8.5,4.4,4.2,t),B(o,7.5,-10,3.8,3.8,"#ffd23a"),Y(o,8.8,-10.5,1.6,2.1,X)}},wm={radius:16,top:44,sky:"#7a58b0",paint(o,{
team:t,blow:e,seconds:n}){let i="#58b868",r=(s,a)=>yt(o,s,-18,1,.65+Math.cos(n*9-1.8)*.4,()=>{k(o,a,"M3 0l-3-26q-14 1-25 12q7-1 9 5q5-2 8 3q4 0 5 6z"),$(o,mt,1,
"M0-26l-16 17M0-26l-8 20")});r(8,g(t,-.3)),k(o,i,"M-8-17q-10 8-20 0q4 15 22 12z"),k(o,t,"M-25-14l-7 1l1-9l7 4z"),ct(o,i,3.5,"M-4-7l-2 6h3M6-7l1 5h3"),B(o,0,-12,
13,9,i),G(o,"#f4e3a0","M-6-4.5q13-1 18-10q1 11-18 10z"),V(o,13+e*3,-22,e*.3,()=>{k(o,"#fff3d0","M-4-4l-6-8l10 5zM0-6l-2-8l7 7z"),k(o,i,"M-6 0q0-8 8-7q4 0 6 3q8 \
0 8 5q0 5-8 5q-14 4-14-6z"),B(o,4,-2,2.2,2.4,"#ffe24a"),w(o,4.6,-2,1,X),$(o,X,.9,"M6 3h9M13-1h.5"),e>.3&&G(o,"#ffb338","M14 3l12-4l-3 4l4 5z")}),r(0,t)}},vm={radius:15,
top:36,sky:"#8a7a62",paint(o,{team:t,stride:e,blow:n}){for(let[i,r]of[-12,-7,6,11].entries())V(o,r,-11,(i%2?.7:-.7)*e,()=>ct(o,"#4a3c38",3,"M0 0v9.5"));V(o,n*7,
-Math.abs(e)*2,n*.12,()=>{k(o,"#f4eee0","M-17-13q-6-4-2-9q-1-7 7-7q4-5 10-2q7-3 11 2q8 2 6 10q2 8-6 9q-5 4-10 1q-6 3-10-1q-5 1-6-3z"),k(o,t,"M-11-29q8-4 15-1v16\
q-7 3-15 0z"),$(o,Bt,1.3,"M-10-16q7 2 13 0"),k(o,"#5a4a44","M11-28q9-5 13 4l4 7q-1 5-7 4q-10-3-10-15z"),ct(o,"#e0b860",4,"M19-29q-6-7-12-1q-4 7 3 10q5 0 4-5"),w(
o,21.5,-22,1.5,"#ffe24a")})}},xm={radius:23,top:68,sky:"#4a5a78",paint(o,{team:t,stride:e,blow:n}){let[i,r,s]=["#9a9ca6","#747784",g(t,.25)],a=(c,l,d)=>V(o,c,-50,
l,()=>{k(o,r,"M-5 4h10l1 16h-12z"),k(o,d,"M-10-4l7-7l11 3l3 11l-9 6l-11-3z"),k(o,d,"M-8 18l14-2l6 13l-3 12h-16l-4-11z"),$(o,s,2,"M-5 26l5 4l6-5")});a(19,-.15+e*
.2-n*1.3,r);for(let c of[-1,1])V(o,c*9,-18,c*e*.25,()=>k(o,r,"M-7 0h13l1 10l4 8h-19z"));V(o,n*3,-Math.abs(e)*1.5,n*.06,()=>{k(o,i,"M-22-52l12-13l20 1l12 14l-4 2\
2l-7 14h-22l-8-16z"),G(o,Te,"M-22-52l12-13l20 1l-18 5z"),G(o,"#6aa84f","M-17-57l7-8l12 .5l-4 5l-5-1l-4 5z"),$(o,mt,1.4,"M-12-22l7-6l-3-8M17-32l-6 3l-1 7"),k(o,s,
"M4-42l7 8l-7 9l-7-9z"),k(o,"#b2b4bc","M1-60l14-2l5 7l-2 10h-15l-4-7z"),$(o,s,2.4,"M6-54l3 1M14-53l3-1")}),a(-19,.1-e*.2,i)}},ds={wasp:bm,drake:wm,ram:vm,golem:xm};var si="#f2c094";function Se(o,{team:t,stride:e,blow:n},i){let{skin:r=si,coat:s=t,boots:a=zt,arm:c}=i;for(let l of[-1,1])V(o,l*2.6,-10,l*e*.6,()=>k(o,a,"M-2.2 0\
h4.4v6.5q3 .6 3 3.5h-7.4z"));V(o,n*2,-Math.abs(e)*1.2,n*.08,()=>{i.behind?.(),k(o,s,"M-5.5-23h11q2.5 7 2.5 15q-8 2.5-16 0q0-8 2.5-15z"),G(o,mt,"M-5.5-23h3q-2 8-\
1.5 16l-4-1q0-8 2.5-15z"),$(o,zt,2,"M-6.5-12.5q6.5 1.5 13 0"),i.front?.(),V(o,1,-29,0,()=>{B(o,0,0,7.4,7,r);for(let l of[1.6,5])Y(o,l,.4,.9,1.4,X);i.head()}),V(
o,3,-19,c[0]+(c[1]-c[0])*n,()=>{ct(o,s,3.4,"M0 0h6"),V(o,7.5,0,0,i.hand),B(o,7.5,0,2.3,2.3,r)})})}var km={radius:11.5,top:44,sky:"#5f7fb8",paint:(o,t)=>Se(o,t,{
boots:"#8b96a8",arm:[.3,1.5],front(){k(o,ue,"M-12-22h13v7q0 7-6.5 10q-6.5-3-6.5-10z"),G(o,t.team,"M-10.5-20.5h10v5.5q0 5.5-5 8.2q-5-2.7-5-8.2z"),$(o,Bt,1.6,"M-5\
.5-19v9.5M-9-16h7")},head(){k(o,t.team,"M1-8q-1-8-8-7q-6 1-7 9q4-4 7-2z"),k(o,ue,"M-8 6v-7q0-8 8-8q8.5 0 8.5 8v7q-8 3-16.5 0z"),G(o,mt,"M-8 6v-7q0-7 6-8q-4 5-2 \
16z"),$(o,X,1.8,"M0-.5h8M4.5-.5v5")},hand(){k(o,"#f1f5fa","M-1.8-3v-17l1.8-4l1.8 4v17z"),ct(o,Bt,1.5,"M-4-3h8M0-3v6")}})},Mm={radius:10.5,top:40,sky:"#4f9a6a",paint:(o,t)=>Se(
o,t,{arm:[.05,-.2],behind(){$(o,"#fff",1.6,"M-10-25l-3-5M-8-26l-1.5-5"),ct(o,pe,4,"M-9-24l3 12")},head(){k(o,"#e8873a","M-2-5q6-2 9 2q-5 0-9 2z"),k(o,g(t.team,-.15),
"M8-3q-2-7-10-6l-10-2q3 3 3 8q-1 8 6 11q-3-12 11-11z")},hand(){$(o,"#f4f1e8",.6,t.blow>.2?"M-3-13v26":"M-3-13l-6 13l6 13"),ct(o,"#c98f4a",1.6,"M-3-13q9 13 0 26"),
t.blow<=.2&&$(o,"#fff",1,"M-9 0h17l-2.5-1.5v3l2.5-1.5")}})},Pm={radius:10,top:42,sky:"#b0527a",paint:(o,t)=>Se(o,t,{skin:"#a878e0",boots:"#7a4fb0",arm:[.5,1.4],
behind(){ct(o,"#a878e0",1.4,"M-6-10q-10 1-9-9"),k(o,"#a878e0","M-18-18l3-6l3 6z")},head(){k(o,"#fff3d0","M-5-5q-4-4-2-9q1 5 6 7zM2-7q4-2 4-7q3 5 0 9z"),k(o,"#a8\
78e0","M-5-2l-9-2l8 7z"),G(o,"#ffe24a","M-.5-2l4 1.5l-1 2.5h-2.5zM7.3-2l-3 1.5l.5 2.5h2z"),k(o,"#fff","M0 3.3h6q-3 3.5-6 0z")},hand:()=>k(o,ue,"M-1.5-2q-2-7 3-1\
2q1 7 .5 12z")})};function ms(o,t,e,n){V(o,t,e,0,()=>{$(o,"#e8d5a8",1.2,"M1-5q1-4 4-4"),B(o,0,0,5.5,5.5,"#2b2f3a"),w(o,-1.8,-1.8,1.6,Te),w(o,5,-9,2+Math.sin(n*40)*
.7,"#ffb338")})}var Tm={radius:10.5,top:40,sky:"#c08a3e",paint:(o,t)=>Se(o,t,{arm:[.1,-1.2],behind(){B(o,-10,-23,3.8,3.8,"#2b2f3a"),k(o,"#b99a62","M-15-22h10v12\
q-5 2-10 0z")},head(){k(o,zt,"M-7.8 5q-2-14 8-13.5q6 0 7.5 6h-10v7z");for(let e of[1.4,6])B(o,e,-.5,2.7,2.7,"#aef0ff");k(o,"#e8e4da","M3.5 3q-4-1-6 3q4 1 6-1q2 \
2 5 0q-1-3-5-2z")},hand:()=>t.blow<.2&&ms(o,4,-5,t.seconds)})},Sm={radius:11,top:45,sky:"#3f8f9a",paint:(o,t)=>Se(o,t,{coat:"#3b4658",arm:[0,-.3],behind:()=>k(o,
t.team,"M0-24h-6q-6 8-10 19q7 2 14-2z"),front:()=>$(o,t.team,3,"M-4-22l9 9"),head(){k(o,zt,"M-7-3q-3 7-1 11q5-2 5-10z"),k(o,"#fff","M-3-8q-4-9-12-8q2 7 12 8z"),
k(o,t.team,"M-13-3q5-3 7-3q0-6 6-6t6 6q4 0 8 2q-13 4-27 1z")},hand(){ct(o,yo,1.8,"M-2-2.5h21"),k(o,pe,"M-13 2l1-5h21v2.5h-13z"),t.blow>.6&&G(o,"#fff3b0","M20-2.\
5l5-5v3.5l8 1.5l-8 1.5v3.5z")}})},Om={radius:9.5,top:40,sky:"#a9a040",paint:(o,t)=>Se(o,t,{arm:[.4,1.5],head:()=>k(o,"#eccb6a","M-12-2l12-10l12 10q-12 2-24 0z"),
hand(){ct(o,pe,1.2,"M0 9v-24"),ct(o,ue,.9,"M-3.5-22v4q0 3 3.5 3t3.5-3v-4M0-15v-8")}})},Cm={radius:10.5,top:44,sky:"#b8583a",paint:(o,t)=>Se(o,t,{arm:[.2,-.6],behind:()=>V(
o,-11,-24,.25,()=>{$(o,"#e8d5a8",1.2,"M0-11q0-5-5-6"),w(o,-5,-17,2.4+Math.sin(t.seconds*40)*.8,"#ffb338"),k(o,pe,"M-7-11h14q4 11 0 22h-14q-4-11 0-22z"),$(o,yo,1.8,
"M-8-6h16M-8 6h16"),$(o,"#fff",1.3,"M-5-2.5l5 5m0-5l-5 5")}),head(){k(o,"#2b2f3a","M-7.5-1.5q0-7 7.5-7t7.5 7z"),k(o,t.team,"M-7 2.5h14.5q-1 5-5 8q-6-2-9.5-8z")},
hand(){ct(o,pe,1.4,"M0 2v-9"),k(o,"#ffb338","M0-7q-5-3 0-9q5 6 0 9z")}})},Em={radius:11,top:42,sky:"#4aa892",paint:(o,t)=>Se(o,t,{coat:"#f7f4ea",arm:[.1,.7],front(){
k(o,"#f7f4ea","M-7.5-12h15l2.5 10q-10 3-20 0z"),k(o,t.team,"M-3-22h6l1.5 21h-9z")},head(){k(o,t.team,"M7.5-3q-1-6-8-6q-10 1-11 18q6 1 8-3q-2-10 11-9z"),k(o,"#ff\
f","M-4-5l-1-7h12l-1 8z"),$(o,"#2fae5a",1.5,"M1-10.5v4.5M-1.2-8.3h4.4")},hand(){ct(o,Bt,1.4,"M0 17v-32"),w(o,0,-18,6.5+Math.sin(t.seconds*5),"#8dffa650"),B(o,0,
-18,3.6,3.6,"#8dffa6")}})},Am={radius:19,top:64,sky:"#c9793f",paint(o,{team:t,stride:e,blow:n}){let i=(r,s)=>V(o,r,-42,s,()=>{ct(o,si,8,"M0 0v17"),W(o,0,15,11,4,
zt),B(o,0,23,7,6.5,si)});i(13,-.2+e*.3-n*1.5);for(let r of[-1,1])V(o,r*7,-16,r*e*.35,()=>k(o,zt,"M-5 0h10v10q5 1 5 6h-15z"));yt(o,n*3,-Math.abs(e)*1.5,1,1,()=>{
k(o,t,"M-15-46q14-9 28 0q8 16 3 33q-16 5-32 0q-4-17 1-33z"),G(o,mt,"M-15-46l6-3q-5 18-1 38l-6-2q-4-17 1-33z"),$(o,zt,4,"M-15-20q16 4 31 0"),W(o,5,-18.5,7,6,Bt),
B(o,5,-53,9.5,10,si),k(o,"#d9692a","M-4-54q3 5 10 4q6 0 9-3q2 14-8 16q-11-2-11-17z"),B(o,11,-52,2.8,2.4,"#e8a47c");for(let r of[6,12])w(o,r,-56,1,X);$(o,"#d9692\
a",1.8,"M3-59l5 1M11-58l4-1")}),i(-12,.15-e*.3)}},sn={knight:km,archer:Mm,imp:Pm,bomber:Tm,ranger:Sm,peasant:Om,sapper:Cm,medic:Em,giant:Am};var[Ke,Va]=["#cbc4b4","#8f8878"];function Da(o,t,e,{team:n,seconds:i}){V(o,t,e,0,()=>{ct(o,zt,1.2,"M0 0v-30"),o.transform(1,Math.sin(i*4)*.14,0,1,0,0),k(o,n,"M1\
-30q6-2 10 0t11 0l-5 6l5 6q-7 2-11 0t-10 0z")})}var qm={radius:26,top:80,sky:"#5f7fb8",paint(o,t){k(o,Ke,"M-21-40h42l5 42q-4 15-26 15t-26-15z"),$(o,Va,.8,"M-23-\
19q23 15 46 0M-24-7q24 17 48 0M-12-13v12M12-13v12M-16-3v15M0 2v14M16-3v15"),G(o,mt,"M21-40l5 42q-3 11-15 14q4-26 0-56z"),k(o,t.team,"M-8-30h16v24l-8 7l-8-7z"),G(
o,Bt,"M0-21l4 6l-4 6l-4-6z"),k(o,Ke,"M-26-47v-7h8v-4h9v4h5v-6h8v6h5v-4h9v4h8v7z"),B(o,0,-44,25,9,"#7d7668"),yt(o,0,-40,.95,.95,()=>sn.archer.paint(o,t)),k(o,Ke,
"M-27-49l8 4v6l7 2v-6l9 1v6h6v-6l9-1v6l7-2v-6l8-4v14q-27 17-54 0z"),G(o,mt,"M19-45l8-4v14q-6 4-14 6v-8l6-2z")}},zm={radius:42,top:84,sky:"#5f7fb8",paint(o,t){Da(
o,-34,-40,t),k(o,Ke,"M-38-32h76l5 35q-6 25-43 25t-43-25z"),$(o,Va,.8,"M-40-12q40 28 80 0M-42 0q42 30 84 0M-30-6v12M-19-2v13M19-2v13M30-6v12M-25 9v14M25 9v14"),G(
o,mt,"M38-32l5 35q-4 16-22 22q5-30 2-57z"),k(o,zt,"M-11 27v-17q0-11 11-11t11 11v17q-11 2-22 0z"),$(o,yo,1.4,"M-10 9h20M-10 20h20M0 0v27");for(let e of[-27,27])V(
o,e,-17,0,()=>k(o,t.team,"M-5 0h10v20l-5 5l-5-5z"));B(o,0,-33,41,19,Ke),Y(o,0,-33,34,14,"#7d7668"),V(o,14-t.blow*7,-43,-.12,()=>{k(o,yo,"M0-7l27 1.5v11l-27 1.5z"),
W(o,28,0,5,15,"#2b2f3a",2),$(o,Te,1.4,"M8-4l16 1")}),k(o,t.team,"M-25-32q0-30 24-30t24 30q-24 14-48 0z"),G(o,mt,"M6-61q17 5 17 29q-6 4-13 5q4-20-4-34z"),$(o,Te,
2.5,"M-18-40q2-12 10-16"),k(o,Bt,"M-9-60l-2-12l6 5l4-8l4 8l6-5l-2 12q-8 2-16 0z"),k(o,Ke,"M-42-38l9 6v7l9 3v-7l11 3v7l8 1v-7h10v7l8-1v-7l11-3v7l9-3v-7l9-6v14q-4\
2 30-84 0z")}},Rm={radius:18,top:38,sky:"#7f8f5a",paint(o,{team:t,blow:e}){k(o,pe,"M-19-4l19-8l19 8v6l-19 9l-19-9z"),k(o,t,"M-19-4l19 9l19-9v6l-19 9l-19-9z"),ct(
o,zt,3.5,"M-8-3l8-16l8 16"),V(o,-e*4,-21,-.2,()=>{$(o,"#f4f1e8",.9,e>.2?"M4-16v32":"M4-16l-19 16l19 16"),W(o,-1,1,36,5,pe),ct(o,g(t,-.15),3,"M4-16q18 16 0 32"),
!(e>.2)&&(ct(o,"#e8d5a8",1.4,"M-15-2h34"),k(o,ue,"M18-5.5l9 3.5l-9 3.5z"))})}},Bm={radius:20,top:54,sky:"#5a8f4a",paint(o,t){yt(o,0,-36,.6,.6,()=>Da(o,0,0,t)),B(
o,0,1,22,11,t.team);for(let[e,n]of[20,19.5,17,13,7.5].entries())B(o,0,-5-e*8,n,9.5-e,e%2?"#e0a030":"#f2c04e");G(o,mt,"M6-40q15 14 14 36q-3 5-9 7q4-24-5-43z"),B(
o,3,-6,5,5.5,"#3a2410");for(let e of[0,2,4]){let n=t.seconds*3+e;B(o,Math.cos(n)*22,-26+Math.sin(n*1.7)*12,2,1.4,"#ffd23a"),w(o,Math.cos(n)*22,-26+Math.sin(n*1.7)*
12,.7,X)}}},Lm={radius:20,top:28,sky:"#7f8f5a",paint(o){k(o,"#9a9ca0","M-21 2l3-16l12-11l15 2l10 12l2 14l-11 9l-19 0z"),G(o,Te,"M-18-14l12-11l15 2l-4 9l-13 4z"),
G(o,mt,"M9-23l10 12l2 14l-11 9l-5-26z"),G(o,"#6aa84f","M-20 2l7-3l6 5l5 7h-7z")}},$m={radius:26,top:20,sky:"#7f8f5a",paint(o){Y(o,0,2,30,19,"#2a201860"),k(o,"#a\
39c8c","M-24 2l1-18l8 3l3-8l8 9l9-2l5 6l9-6l4 16q-23 22-47 0z"),B(o,0,-3,15,6,"#4f493f"),k(o,Ke,"M-27 10l7-4l5 6l-7 4zM8 13l9-3l3 6l-9 3zM-6-2l8-4l5 6l-8 4zM24 \
4l6-1l2 5l-6 2z")}},fs={tower:qm,bunker:zm,ballista:Rm,hive:Bm,boulder:Lm,rubble:$m};var an=64,Ga=new Map;function Ua(o,t,e,n,i){let r=Ga.get(t);if(!r){let s=nt(an*2);s.setTransform(an,0,0,an,an,an),i(s),r=s.canvas,Ga.set(t,r)}o.imageSmoothingEnabled=
!1,o.drawImage(r,e.x-n,e.y-n,n*2,n*2),o.imageSmoothingEnabled=!0}function Ka(o,{x:t,y:e},n,i){let r=o.createRadialGradient(t-n*.1,e-n*.12,0,t,e,n);for(let[s,a]of i)
r.addColorStop(s,a);w(o,t,e,n,r)}function Q(o,t,e,n){Ua(o,`glow ${n}`,t,e,i=>Ka(i,O,1,[[0,n],[.45,`${n}a0`],[1,`${n}00`]]))}function Ya(o,t,e,n,i){Ua(o,`billow ${n}\
 ${i}`,t,e,r=>{let s=ot(i,7),a=g(n,-.18);for(let c=14,l=0;l<c;l++){let d=A(O,l*M*.382+s(),.66*Math.sqrt(1-l/c));Ka(r,d,.22+s()*.12+l*.012,[[0,g(n,.16)],[.7,`${n}\
d8`],[1,`${a}00`]])}})}var Fm={radius:14,top:48,sky:"#7a2f3a",paint:(o,{seconds:t})=>V(o,7,-13,.85,()=>{Q(o,O,24,"#ff7a22"),o.scale(1+Math.sin(t*30)*.06,1),k(o,"#f0561c","M0-13a13 13 \
0 0 1 0 26q-14 0-30-5l10-3l-22-5l20-4l-9-6q18-3 31-3z"),G(o,"#ffb338","M0-9a9 9 0 0 1 0 18q-9 0-19-4l6-2l-13-3l14-3l-5-4z"),w(o,2,0,5.5,"#fff3c0")})},jm={radius:14,
top:44,sky:"#2f5a9a",paint:(o,{seconds:t})=>V(o,0,-22,t*2,()=>{Q(o,O,24,"#5cc8ff");for(let e=0;e<6;e++)o.rotate(M/6),$(o,"#f0fcff",2.2,"M0 0h20M16-5l-5 5l5 5");
k(o,"#bff0ff","M7 0l-3.5 6h-7l-3.5-6l3.5-6h7z")})},hs={fireball:Fm,frost:jm};function Ja(o,t,e,n){t==="arrow"?($(o,"#5d3d27",1.6,"M-10 0h16"),G(o,"#fff","M-12-2\
.5l5 2.5l-5 2.5z"),k(o,ue,"M5-2l5 2l-5 2z")):t==="ball"?B(o,0,0,5,5,"#2b2f3a"):t==="bomb"?V(o,0,0,n*12,()=>ms(o,0,0,n)):t==="flame"?(Q(o,O,11,e),w(o,1,0,3.5,"#f\
ffbe8")):$(o,e,2.2,"M-9 0h12")}var Im={...sn,...ds,...fs,...hs};function bo(o){let t=o.spell?hs.fireball:o.body?.altitude?ds.wasp:o.marches?sn.peasant:fs.tower;return Im[he(o)]??t}var Qa=o=>o.
body?C(o.body)/bo(o).radius:1,us=o=>bo(o).top*Qa(o)+(o.body?.altitude??0);function ge(o,t,{x:e,y:n},i,r){let[s,a]=[Qa(t),t.body?.altitude??0],c=a&&a+Math.sin(r.
seconds*4)*2;yt(o,e,n-c,s*i,s,()=>bo(t).paint(o,r))}var Nm="#d45cf0",[ai,ci,wo]=[60,74,4],_m=["#c08a55","#d5dde8",Bt],Xa=[[[0,0]],[[-11,-6],[7,2]],[[-14,-9],[14,-7],[0,3]]];function li(o){let{title:t="",cost:e=0,
count:n=1,level:i=1}=o.card??{},r=nt(ai*wo,ci*wo);r.setTransform(wo,0,0,wo,ai*wo/2,ci*wo/2),r.lineJoin=r.lineCap="round",y(r,0,0,ai-2,ci-2,_m[i-1]??Bt,6),x(r,X,
1),r.save(),y(r,0,0,ai-7,ci-7,bo(o).sky,4),x(r,X,1.4),r.clip(),Hm(r,o,n),r.restore(),yt(r,-20.5,-25,1,1,()=>{k(r,Nm,"M0-11q8.5 8 8.5 13a8.5 8.5 0 0 1-17 0q0-5 8\
.5-13z"),yt(r,0,6.2,1.35,1.35,()=>ht(r,String(e),O,"#fff"))}),n>1&&ht(r,`\xD7${n}`,{x:17,y:-23},"#fff");let s=Math.min(i,5);for(let a=0;a<s;a++)V(r,(a-(s-1)/2)*
9,31.5,0,()=>k(r,Bt,"M0-4.5l1.4 2.8l3 .4l-2.2 2.2l.5 3l-2.7-1.4l-2.7 1.4l.5-3l-2.2-2.2l3-.4z"));return Object.assign(r.canvas,{className:"playing-card",role:"im\
g",ariaLabel:`${t}, level ${i}, costs ${e}`})}function Hm(o,t,e){let n=bo(t);for(let s=0;s<10;s++)V(o,0,0,s*M/10,()=>G(o,"#ffffff1c","M0 0l60-9v18z"));t.body&&!t.
body.altitude&&Y(o,0,34,48,20,g(n.sky,-.4));let i=Xa[Math.min(e,Xa.length)-1]??[],r=Math.min(52/n.top,1.25)*(e>1?.78:1)*(t.marches&&n.radius>n.top/3?.8:1);for(let[
s=0,a=0]of i){let c=Math.min(24,3+n.top*r/2);yt(o,s,c+a,r,r,()=>n.paint(o,re(vt)))}}var cn=32,Za={length:96,width:56},ps=2e3,gs=({traits:o})=>["water","bridge"].includes(he(o));function di(o,t,{roads:e,scenery:n},i){o.fillStyle="#3d6b3a",o.fillRect(
i.left-1,i.top-1,i.right-i.left+2,i.bottom-i.top+2),t.flat(o,()=>Wm(o,t.map)),Vm(o,t.half);let r=n.filter(gs),s=r.map(c=>Dm(c,t.map));t.flat(o,()=>{for(let{x:c,
y:l}of e)w(o,c,l,14+Pt(c,l)*2,"#a89a5c");for(let{x:c,y:l}of e)w(o,c,l,12+Pt(c,l)*1.5,"#d6bd84");for(let{x:c,y:l}of e)w(o,c+Pt(l,c)*14-7,l+Pt(c,l)*14-7,1.3,"#b89\
c66");Gm(o,s);for(let c of r)he(c.traits)==="bridge"&&R(o,c,c.heading,()=>Um(o))});let a=s.filter(({length:c})=>c>ps).map(c=>t.toStage(c).x);Km(o,t.half,a,i)}function Wm(o,{
width:t,height:e}){y(o,t/2,e/2,t+22,e+22,"#2c4a2c",14),y(o,t/2,e/2,t+14,e+14,"#a39c8c",10),o.setLineDash([1.5,22]),o.lineCap="butt",o.strokeStyle="#6f695c",o.lineWidth=
7,o.strokeRect(-3.5,-3.5,t+7,e+7),y(o,t/2,e/2,t,e,"#7fb85a"),o.setLineDash([]),o.lineCap="round",o.fillStyle="#88c062";for(let n=0;n<e;n+=cn)for(let i=n%(cn*2);i<
t;i+=cn*2)o.fillRect(i,n,Math.min(cn,t-i),Math.min(cn,e-n))}function Vm(o,t){let e=ot(3,5);for(let n=0;n<t.x*t.y/500;n++)V(o,(e()*2-1)*(t.x-6),(e()*2-1)*(t.y-6),
0,()=>{$(o,"#68a24a",1,"M-2 0l-1.5-3M0 0v-4.5M2 0l1.5-3"),n%6===0&&w(o,0,-5,1.5,n%12?"#fff8e0":"#ffd95a")})}function Dm(o,t){let{x:e,y:n,heading:i,traits:r}=o;if(!r.
body)return{x:e,y:n,heading:i,length:Za.length,width:40,corner:0};let s=C(r.body);if(!Nt(r.body))return{x:e,y:n,heading:i,length:s*2,width:s*2,corner:s};let{length:a,
width:c}=U(r.body),l=e-a/2<=0?-1:e+a/2>=t.width?1:0;return{x:e+l*ps/2,y:n,heading:i,length:a+Math.abs(l)*ps,width:c,corner:0}}function Gm(o,t){let e=[[10,"#c9b4\
7a"],[3,"#2c6a94"],[-2,"#3f95c8"],[-16,"#54ace0"]];for(let[n,i]of e)for(let{length:r,width:s,corner:a,...c}of t){let l=r+(a?n:1);R(o,c,c.heading,()=>y(o,0,0,l,s+
n,i,a&&a+n))}for(let n of t){let i=ot(n.x,n.y),r=n.corner?.6:.8;R(o,n,n.heading,()=>{for(let s=0;s<n.length*n.width/700;s++){let[a,c]=[(i()-.5)*n.length*r,(i()-
.5)*n.width*r];V(o,a,c,0,()=>$(o,"#d8f2ff80",1.4,"M0-4v8M3.5-1v5"))}})}}function Um(o){let{length:t,width:e}=Za;y(o,0,0,t+14,e-14,mt);for(let n=0;n<7;n++)W(o,0,
(n-3)*(e/7),t,e/7,g("#b9834a",Pt(n,1)*.2-.08));for(let n of[-1,1]){W(o,n*t/2,0,6,e+4,zt,2);for(let i of[-1,1])B(o,n*t/2,i*e/2,6,4.5,"#8a5a30")}}function Km(o,t,e,n){
for(let r=Math.floor(n.top/44/Ut);r*44*Ut<n.bottom+80;r++)for(let s=Math.floor(n.left/44)-1;s*44<n.right+44;s++){let a=ot(s,r),[c,l]=[(s+a()*.8)*44,(r+a()*.8)*44*
Ut],d=Math.max(Math.abs(c)-t.x-34,-l-t.y-16,l-t.y-66);if(d<0||e.some(u=>Math.abs(c-u)<46))continue;let[m,h]=[.85+a()*.35,g("#3f8a48",a()*.12-Math.min(.55,.08+d/
330))];yt(o,c,l,m,m,()=>Ym(o,h,a()<.55))}}function Ym(o,t,e){Y(o,3,0,20,9,mt),W(o,0,-5,6,12,zt),e?(k(o,g(t,-.12),"M0-56l12 18h-5l11 15h-5l9 14q-22 7-44 0l9-14h-\
5l11-15h-5z"),G(o,mt,"M0-56l12 18h-5l11 15h-5l9 14q-9 3-18 3.5z")):(k(o,t,"M-14-11q-12-5-7-16q-2-13 10-15q9-10 20-1q13 1 12 15q6 12-7 17q-14 6-28 0z"),G(o,mt,"M\
21-28q6 12-7 17q-14 6-28 0q26 0 35-17z"),G(o,"#ffffff18","M-17-29q0-10 9-10q7-8 14-2q-15 1-23 12z"))}function mi(o,{x:t,y:e,traits:n},i){let r=C(n.body);se(o,t+(n.marches?0:4),e+(n.marches?0:2),r*1.08,"#10200c48"),i&&n.marches&&x(o,i,1.5)}function tc(o,t,e,n){for(let r of n)
mi(o,r);for(let r of e)mi(o,r,r.team);let i=({y:r,traits:s})=>r+(s.body?.altitude?1e4:0);for(let r of[...n,...e].sort((s,a)=>i(s)-i(a)))Jm(r)?Qm(o,t,r):ge(o,r.traits,
r,1,re(X));for(let r of e)Xm(o,r)}var Jm=o=>"entity"in o;function Qm(o,t,e){let{entity:n,traits:i,x:r,y:s,facing:a,flinch:c}=e,[l,d]=[t.secondsUntil(n.get("figh\
ter.wakes_at")),i.fighter?.wakes??0],m=l>0?T(1-(d-l)/.2):0,h={x:r-a*c*1.5,y:s-m**2*60};if(I(o,l>0?.75-m/2:1,()=>ge(o,i,h,a,e)),!e.frozen)return;let u=i.body?.altitude??
0;yt(o,r,s-u,C(i.body)/10,(us(i)-u)/30,()=>{I(o,.55,()=>k(o,"#9fe6ff","M-11 1l-1-18l5-11l9-3l9 9l1 22l-11 5z")),$(o,"#ffffffc0",.8,"M-8-16l3-8l5-2")})}function Xm(o,{
entity:t,traits:e,team:n,x:i,y:r,flinch:s}){let a=qt(t);if(a===1&&!e.prize)return;let[c,l]=e.prize?[C(e.body)+34,11]:[C(e.body)*1.4+8,3],d=r-us(e)-l/2-2;y(o,i,d,
c+2.5,l+2.5,X,3),y(o,i-c*(1-a)/2,d,c*a,l,s>.5?"#fff":n,2),e.prize&&yt(o,i,d+4,1.15,1.15,()=>ht(o,String(t.get("health.points")),{x:0,y:0},"#fff"))}var ln={width:640,height:896},ec=[140,500],Zm=[["tower",26,-282,-128,1],["tower",26,282,-128,-1],["archer",10,-110,-140,1],["giant",20,-10,-126,1],["knight",13,
70,-122,-1],["archer",10,-90,-112,1],["bunker",42,-368,0,1],["bunker",42,368,0,-1],["hive",21,190,10,-1],["ballista",19,-170,30,1],["ranger",12,-120,120,1],["to\
wer",26,-282,128,1],["tower",26,282,128,-1],["golem",24,60,132,-1],["ram",16,-40,138,1]];function oc(o){let t=At(o.canvas,{alpha:!1}),e=new go(ln,{x:ln.width/2,
y:ln.height}),n=ln.height/2,i=[{x:ln.width/2,y:n,heading:0,traits:{look:{shape:"water"},body:{length:4e3,width:40}}},...ec.map(s=>({x:s,y:n,heading:0,traits:{look:{
shape:"bridge"}}}))],r=ec.flatMap(s=>Array.from({length:80},(a,c)=>({x:s+(c%2?8:-8),y:130+c*8})));o.fit(),Object.assign(o,{x:0,y:0}).frame(t),t.lineJoin=t.lineCap=
"round",di(t,e,{roads:r,scenery:i},o.bounds);for(let[s,a,c,l,d]of Zm){let m={look:{shape:s},body:{circles:[{radius:a}]}};mi(t,{x:c,y:l,traits:m}),ge(t,m,{x:c,y:l},
d,re(d>0?vt:"#f2604a"))}}var tf=3e4,ef=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Oe=class{constructor(t){this.tips=t}tips;element=f("dl","help panel");#t=performance.
now();#e=sessionStorage.getItem("help");#o="";toggle(){this.#e=this.#n?"closed":"open",sessionStorage.setItem("help",this.#e)}get#n(){return this.#e?this.#e==="\
open":performance.now()-this.#t<tf}update(){let t=this.#n?[...this.tips(),...ef,["H","hide this"]]:[["H","help"]];t.join()!==this.#o&&(this.#o=t.join(),this.element.
replaceChildren(...t.flatMap(([e,n])=>[f("dt","",e),f("dd","",n)])))}};var dn=4,of={1:"That card is not in your hand",2:"Not enough energy",3:"You can only play that on your own ground",4:"There is no room there",5:"The field is fu\
ll",6:"The battle is over"},fi=class extends Ht{constructor(e,n){super();this.battle=e;this.view=n;e.view.on("event",({name:i,values:{reason:r=0}})=>{i==="play_\
refused"&&(this.picked??=this.#t,this.emit("refused",of[r]??"That cannot be played"))})}battle;view;picked;#t;get deck(){return this.view.having("deck.energy").
find(({seat:e})=>e===this.battle.seat)}get energy(){return this.deck?.get("deck.energy")??0}cardAt(e){return this.battle.kinds[this.deck?.get(`deck.cards.${e}`,
-1)??-1]}afforded(e){return this.energy/(xt(e).card?.cost??1)}pick(e){this.picked=e,e!==void 0&&this.emit("picked")}play(e){let n=this.cardAt(this.picked);n?z(e,
this.battle.terrain.nearest(e))>0?this.emit("refused","That is off the field"):this.battle.controls.command("play",{card:this.battle.kinds.indexOf(n),...e})?[this.#t,
this.picked]=[this.picked,void 0]:this.emit("refused","There is no connection"):this.emit("refused","Pick a card first")}};var nf=1.6,rf=24,Ce=class{#t=[];add({x:t,y:e},n,i){this.#t.push({x:t,y:e,text:n,color:i,age:0})>rf&&this.#t.shift()}draw(t,e){for(let n of this.#t){let{x:i,y:r,
text:s,color:a,age:c}=n;I(t,(1-c)*3,()=>ht(t,s,{x:i,y:r-34-Math.sqrt(c)*22},a)),n.age+=e/nf}this.#t=this.#t.filter(({age:n})=>n<1)}};var sf=500,af=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],nc={x:7,y:-4},cf=[["chip","wave","puff"],["light","flame","spark"]],vo=class{#t=[];add(t){this.#t.push({...t,
age:0})>sf&&this.#t.shift()}update(t){let e=1-St(4.5,t);for(let n of this.#t){let{angle:i=0,speed:r=0}=n,s=n.form==="puff"?1:0;n.x+=(Math.cos(i)*r+nc.x*s)*t,n.y+=
(Math.sin(i)*r+nc.y*s)*t,n.speed=r*e,n.age+=t/n.seconds}this.#t=this.#t.filter(n=>n.age<1)}draw(t){t.save();for(let e of cf){for(let n of this.#t)e.includes(n.form)&&
lf(t,n,n.age);t.globalCompositeOperation="lighter"}t.restore()}};function lf(o,t,e){let{x:n,y:i,color:r,angle:s=0,speed:a=0,opacity:c=1}=t,l=Z(...t.size,1-(1-e)**
2);switch(o.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":Ya(o,t,l,r,Math.floor(Math.abs(s)*100)%3);break;case"light":Q(o,t,l,r);break;case"wa\
ve":D(o,t,l,r,3*(1-e));break;case"spark":{let d=1+a*.035;F(o,t,{x:n-Math.cos(s)*d,y:i-Math.sin(s)*d},r,l);break}case"chip":R(o,t,s+a/12,()=>{o.fillStyle=r,o.fillRect(
-l,-l/2,l*2,l)});break;case"flame":R(o,t,s,()=>{K(o,wt(l,l,af),r)});break}}var P=(o,t,e,n,i,r=0)=>({wave:o,hertz:[t,e],seconds:n,volume:i,delay:r}),df=900,mf=24,hi=class{muted=!1;listener={x:0,y:0};#t;#e;#o=0;unlock(){if(this.#t)return;
let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);let n=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});n.getChannelData(
0).set(Float32Array.from({length:n.length},()=>H(-1,1))),this.#t={context:t,output:e,noise:n}}chime(...t){for(let[e,n]of t.entries())this.play({wave:"triangle",
hertz:[n,n],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"square",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,n){if(this.#t?.context.state!==
"running"||this.muted)return;let{context:i,output:r}=this.#t;if(!this.#e){this.#e={tone:new OscillatorNode(i),level:new GainNode(i,{gain:0})};let l=new BiquadFilterNode(
i,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(r),this.#e.tone.start()}let[{tone:s,level:a},c]=[this.#e,i.currentTime];s.type=t,s.frequency.
setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(n,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:n,volume:i,delay:r=0},s=this.
listener){let a=i*T(1-z(s,this.listener)/df)**2;if(!this.#t||this.muted||document.hidden||a<.005||this.#o>=mf)return;let{context:c,output:l,noise:d}=this.#t,m=c.
currentTime+r,h=(j,_,oe)=>j.setValueAtTime(_,m).exponentialRampToValueAtTime(oe,m+n),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:H(.8,1.2)}):
new OscillatorNode(c,{type:t}),p=new BiquadFilterNode(c,{frequency:6e3}),v=new GainNode(c),q=new StereoPannerNode(c,{pan:T((s.x-this.listener.x)/500,-1,1)});h(u instanceof
OscillatorNode?u.frequency:p.frequency,...e),h(v.gain,a,.001),u.connect(p).connect(v).connect(q).connect(l),this.#o++,u.onended=()=>this.#o--,u.start(m),u.stop(
m+n)}};var ic=[P("triangle",620,240,.09,.1),P("noise",5e3,1800,.08,.06)],rc=[P("sine",130,40,.22,.4),P("noise",700,120,.12,.2)],ff=[P("noise",4200,1400,.04,.07)],xo=(o,t,e,...n)=>n.
map((i,r)=>P(o,i,i,t*2.5,e,r*t)),hf={knight:[P("square",1900,1500,.07,.04),P("triangle",2850,2700,.2,.07)],archer:ic,tower:ic,ballista:[P("triangle",260,90,.16,
.2),P("noise",2600,600,.1,.1)],giant:rc,golem:[P("sine",85,28,.4,.5),P("noise",1100,90,.3,.28)],ram:[...rc,P("square",330,180,.05,.07)],bomber:[P("sine",420,980,
.2,.07)],ranger:[P("noise",6e3,300,.2,.26),P("sine",190,60,.1,.16)],bunker:[P("noise",1800,90,.35,.32),P("sine",100,36,.3,.35)],wasp:[P("sawtooth",210,290,.12,.04)],
drake:[P("noise",500,2600,.35,.18)],medic:[P("sine",1300,1900,.12,.06)]},uf={pick:[P("noise",2500,7e3,.06,.1),P("triangle",660,880,.06,.07)],play:[P("noise",6e3,
900,.12,.16),P("sine",220,70,.18,.3,.16)],cast:[P("noise",400,4200,.7,.14)],fall:[P("sine",520,130,.14,.1),P("noise",1400,300,.1,.08)],freeze:[P("noise",9e3,3e3,
.5,.14),...xo("sine",.05,.07,2637,2093,3136,2349)],mend:xo("sine",.07,.03,784,1175),full:xo("sine",.06,.06,880,1319),rush:xo("square",.1,.06,392,523,659,784,1047),
taken:xo("sawtooth",.14,.08,392,523,659,784),lost:xo("sawtooth",.2,.08,330,262,196)},ko=class{constructor(t){this.sound=t}sound;play(t,e){for(let n of uf[t])this.
sound.play(n,e)}blow(t,e){let n=H(.9,1.1);for(let i of hf[t]??ff)this.sound.play({...i,hertz:[i.hertz[0]*n,i.hertz[1]*n]},e)}blast(t,e){let n=T(t/90,.3);this.sound.
play(P("noise",1700,60,.25+n*.7,n*.6),e),this.sound.play(P("sine",95,28,.2+n*.4,n*.6),e)}};var ui=class{constructor(t,e,n){this.seat=t;this.board=e;this.troops=n;this.#o=new ko(t.sound),t.view.on("event",i=>this.#i(i)),t.view.on("remove",i=>t.view.cut||
this.#a(i))}seat;board;troops;#t=new vo;#e=new Ce;#o;#n=[];update(t){this.#t.update(t);for(let e of this.#n)e.age+=t/e.seconds;this.#n=this.#n.filter(({age:e})=>e<
1);for(let e of this.troops.all){if(e.struck&&this.#o.blow(he(e.traits),e),e.flinch<1)continue;let{height:n=0,altitude:i=0}=e.traits.body??{},r={x:e.x,y:e.y-i-n/
2};this.#c(r,3,120,{form:"spark",color:"#fff3b0",seconds:.25,size:[1.4,.6]})}}drawGround(t){for(let{x:e,y:n,radius:i,color:r,age:s}of this.#n)I(t,(1-s)*2,()=>{se(
t,e,n,i,`${r}48`),x(t,`${r}90`,1.5)})}drawAir(t,e){this.#t.draw(t),this.#e.draw(t,e)}#i({name:t,values:{x:e=0,y:n=0,seat:i=0,card:r=-1,kind:s=-1,radius:a=0}}){let{
battle:c}=this.seat,l=this.board.toStage({x:e,y:n});if(t==="burst"&&this.#r(xt(c.kinds[s]),l,a),t!=="played")return;let[d,m]=[xt(c.kinds[r]),ho(c,i)],{title:h="",
level:u=1}=d.card??{};this.#e.add(l,u>1?`${h} \xB7 level ${u}`:h,"#fff"),this.#o.play(d.spell?"cast":"play",l),!d.spell&&(this.#n.push({...l,radius:C(d.body)+14,
color:m,seconds:.9,age:0}),this.#c(l,8,110,{form:"puff",color:"#e8dcb8",seconds:.7,size:[3,9],opacity:.7}))}#r({spell:t,mends:e,look:n},i,r){if(!t?.freeze&&!e){
this.#s(i,r);return}let s=n?.color||"#9fe6ff";this.#n.push({...i,radius:r,color:s,seconds:t?.freeze||.5,age:0}),this.#c(i,e?6:24,r*4,{form:"light",color:s,seconds:.8,
size:[5,1]}),this.#o.play(e?"mend":"freeze",i)}#s(t,e){this.#n.push({...t,radius:e*.8,color:"#3a2a18",seconds:2.5,age:0}),this.#c(t,5,e*3,{form:"puff",color:"#4\
a4540",seconds:1.1,size:[e*.2,e*.45],opacity:.5}),this.#c(t,6,e*3,{form:"puff",color:"#f0561c",seconds:.55,size:[e*.25,e*.45]}),this.#c(t,4,e*1.6,{form:"puff",color:"\
#ffc04a",seconds:.45,size:[e*.25,e*.4]}),this.#c(t,10,e*8,{form:"spark",color:"#ffc060",seconds:.5,size:[1.6,.6]}),this.#o.blast(e,t)}#a(t){let e=this.troops.of(
t);if(!e)return;let{traits:n,team:i}=e,[r,s]=[C(n.body),{x:e.x,y:e.y-(n.body?.altitude??0)-10}];if(this.#c(s,5,r*6,{form:"puff",color:"#f4f1e8",seconds:.6,size:[
r*.4,r*.8],opacity:.8}),this.#c(s,5,r*12,{form:"chip",color:i,seconds:.7,size:[2.2,1.4]}),this.#o.play("fall",s),!n.prize)return;this.#s(e,r*2.4),this.#c(s,24,r*
16,{form:"chip",color:"#a39c8c",seconds:2,size:[4,2.5]});let{battle:a}=this.seat;if(ut(a))return;let c=t.team===a.team;Rt(c?"Tower lost: they gain ground":"Towe\
r taken: you gain ground"),this.#o.play(c?"lost":"taken")}#c({x:t,y:e},n,i,r){for(let s=0;s<n;s++)this.#t.add({...r,x:t,y:e,angle:H(0,M),speed:i*H(.3,1)})}};var pi=class{constructor(t,e,n){this.battle=t;this.view=e;this.board=n}battle;view;board;#t=new WeakMap;drawTargets(t){for(let e of this.view.having("spell.x")){
let{at:n,left:i,radius:r}=this.#e(e),s=pt(this.battle,e.team);se(t,n.x,n.y,r*(1-i),`${s}38`),se(t,n.x,n.y,r,`${s}20`),at(t,[7,6],()=>x(t,s,2))}}draw(t,e){for(let n of this.
view.having("bolt.x"))this.#o(t,n,e);for(let n of this.view.having("spell.x")){let{at:i,left:r}=this.#e(n),s=n.team===Math.max(0,this.battle.team)?1:-1,a={x:i.x-
s*r*280,y:i.y-r*320};ge(t,n.kind.traits,a,s,{...re(""),seconds:e})}}#e(t){let{delay:e=0,radius:n=0}=xt(t.kind).spell??{},i=e&&T(this.view.secondsUntil(t.get("sp\
ell.falls_at"))/e);return{at:this.board.toStage({x:t.get("spell.x"),y:t.get("spell.y")}),left:i,radius:n}}#o(t,e,n){let[i,r,{traits:s}]=[e.get("bolt.x"),e.get("\
bolt.y"),e.kind],a=this.board.toStage({x:i,y:r}),c={x:a.x,y:a.y-e.get("bolt.z")+this.battle.terrain.heightAt(i,r)},l=this.#t.get(e),d=l&&z(l,c)>.5?ft(l,c):l?.angle;
this.#t.set(e,{...c,angle:d}),d!==void 0&&(se(t,a.x,a.y,3,"#10200c40"),R(t,c,d,()=>Ja(t,he(s),s.look?.color||"#fff3b0",n)))}};var sc="#f2604a",pf=M*.382;function ac(o,{half:t},e){if(!(e>=t.x)){o.save(),o.beginPath(),o.rect(e,-t.y,t.x-e,t.y*2),o.fillStyle="#14102840",o.fill(),o.clip(),o.
beginPath();for(let n=-t.x;n<t.x+t.y*2;n+=28)o.moveTo(n,-t.y),o.lineTo(n-t.y*2,t.y);x(o,`${sc}70`,2),o.restore(),at(o,[9,8],()=>F(o,{x:e,y:-t.y},{x:e,y:t.y},"#f\
ff",2))}}function cc(o,{body:t},e,n,i){let r=t?C(t):0;if(Math.abs(e.x)>o.half.x-r||Math.abs(e.y)>o.half.y-r*Ut)return!1;if(!t)return!0;let s=o.toMap(e),a=Array.
from({length:16},(l,d)=>A(s,d*M/16,r)),c=l=>[s,...a].some(d=>Pe(l,d));return e.x<=n&&(!!t.altitude||!i.some(c))}function lc(o,t,e,n,i){let{spell:r,fighter:s,card:a,
body:c}=t,[l,d,m]=[n?"#ffffff":sc,C(c),a?.count??1],h=r?.radius??Math.max(d*Math.sqrt(m*2)+4,d+(s?.range??0));se(o,e.x,e.y,h,`${l}${n?28:50}`),x(o,`${l}c0`,1.5);
let u=Array.from({length:m},(p,v)=>A({x:0,y:0},M/4+v*pf,m>1?d*Math.sqrt(2*v+1):0));I(o,n?.75:.4,()=>{for(let{x:p,y:v}of u.sort((q,j)=>q.y-j.y))ge(o,t,{x:e.x+p,y:e.
y+v*Ut},1,{...re(vt),seconds:i})})}var gf=.3,ys=class{constructor(t,e,n){this.entity=t;this.board=n;this.traits=xt(t.kind),this.team=pt(e,t.team),Object.assign(this,n.toStage(It(t))),this.facing=
t.team===Math.max(0,e.team)?1:-1,this.seconds=this.#t=Math.random()*20,this.#o=t.get("strikes.blows"),this.#n=t.get("health.points")}entity;board;traits;team;x=0;y=0;facing;stride=0;blow=0;seconds;flinch=0;frozen=!1;struck=!1;#t=0;#e=0;#o;#n;update(t,e,n){
let{entity:i}=this,[r,s,a]=[i.get("strikes.blows"),i.get("health.points"),It(i)],c=this.board.toStage(a),l=z(this,c);if(Object.assign(this,c),this.struck=r!==this.#o,
this.flinch=s<this.#n&&!this.traits.decays?1:Math.max(0,this.flinch-n/.15),[this.#o,this.#n]=[r,s],this.frozen=i.get("fighter.thaws_at")>t.tick,this.frozen)return;
this.seconds+=n,this.blow=this.struck?1:Math.max(0,this.blow-n/gf),this.#t+=l,this.#e=Z(this.#e,l>n*6?1:0,St(12,n)),this.stride=Math.sin(this.#t*2.6/C(this.traits.
body))*this.#e;let d=i.get("fighter.engaged")?this.#i(e):this.traits.marches?this.board.rightward(a.heading):0;Math.abs(d)>.25&&!this.traits.prize&&(this.facing=
Math.sign(d))}#i(t){let e;for(let n of t)n.team!==this.team&&(!e||z(this,n)<z(this,e))&&(e=n);return e?(e.x-this.x)/z(this,e):0}},gi=class{constructor(t,e,n){this.
battle=t;this.view=e;this.board=n;e.on("tick",()=>{e.cut&&(this.all=[])})}battle;view;board;all=[];of(t){return this.all.find(e=>e.entity===t)}update(t){let{battle:e,
view:n,board:i}=this;this.all=n.having("body.x").map(r=>this.of(r)??new ys(r,e,i));for(let r of this.all)r.update(n,this.all,t)}};var[yf,bf,wf]=[4,11,6.6],dc=12,yi=class o{constructor(t,e,n){this.seat=t;this.hand=e;this.board=n;let{battle:i,view:r,camera:s,sound:a}=t;this.#t=At(s.canvas,{alpha:!1}),
this.#e={roads:vf(i.terrain),scenery:i.scenery.map(uo)},this.#o=this.#e.scenery.filter(c=>!gs(c)).map(c=>({...n.toStage(c),traits:xt(c)})),this.#i=new gi(i,r,n),
this.#r=new pi(i,r,n),this.#s=new ui(t,n,this.#i),a.listener=O}seat;hand;board;#t;#e;#o;#n=new Map;#i;#r;#s;#a;#c=0;static of(t,e){let{battle:n,view:i}=t,r=i.having(
"body.x").find(({kind:s,team:a})=>s.traits.prize&&a===Math.max(0,n.team));return r&&new o(t,e,new go(n.terrain,It(r)))}frame(t,e){let[n,i,r]=[this.hand,this.board,
this.#t];this.#c+=t,this.#i.update(t),this.#s.update(t),this.#l();let[s,a]=[n.cardAt(n.picked),n.deck?.get("deck.front")??0];s?.traits.body&&ac(r,i,a),this.#s.drawGround(
r),this.#r.drawTargets(r),tc(r,this.seat.view,this.#i.all,[...this.#o,...this.#m()]),this.#r.draw(r,this.#c),this.#s.drawAir(r,t);let c=e();!s||!c||lc(r,xt(s),c,
cc(i,xt(s),c,a,this.#f()),this.#c)}#l(){let[{camera:t},e]=[this.seat,this.#t],{width:n,height:i}=t.canvas;(this.#a?.image.width!==n||this.#a.image.height!==i)&&
(this.#a=this.#d(n,i)),Object.assign(t,{x:0,y:this.#a.y,scale:this.#a.scale}),e.resetTransform(),e.drawImage(this.#a.image,0,0),t.frame(e),e.lineJoin=e.lineCap=
"round"}#d(t,e){let[{battle:n,camera:i},{half:r}]=[this.seat,this.board],s=(jt(n)?bf:0)+(n.watched?wf:0),a=e/innerHeight,c=Number.parseFloat(getComputedStyle(document.
documentElement).fontSize)*a,[l,d]=[b("scores").offsetTop*a+yf*c,s*c],m=Math.max(e/3,e-l-d),h=Math.min(t/2/(r.x+dc),m/2/(r.y+dc)),u=(d-l)/2/h,p=nt(t,e,{alpha:!1});
return Object.assign(i,{x:0,y:u,scale:h}).frame(p),p.lineJoin=p.lineCap="round",di(p,this.board,this.#e,i.bounds),{image:p.canvas,scale:h,y:u}}#m(){let t=new Set;
for(let{x:e,y:n,traits:i}of this.#i.all.filter(({traits:r})=>r.prize))t.add(`${e} ${n}`),this.#n.set(`${e} ${n}`,{x:e,y:n,traits:{body:i.body,look:{shape:"rubbl\
e"}}});return[...this.#n].flatMap(([e,n])=>t.has(e)?[]:[n])}#f(){let t=this.#i.all.filter(({traits:e})=>!e.marches).map(({entity:e})=>It(e));return[...this.#e.scenery.
filter(({traits:e})=>e.body),...t]}};function vf(o){let{columns:t,rows:e,cell:n}=o;return Array.from({length:t*e},(i,r)=>({x:(r%t+.5)*n,y:(Math.floor(r/t)+.5)*n})).
filter(({x:i,y:r})=>o.textureAt(i,r)==="road")}var xf=2600,bi=class{constructor(t){this.element=t;t.append(this.#e,this.#t)}element;#t=f("span","");#e=f("div","face");#o;show(t){t!==this.#o&&(this.#o=t,this.
element.dataset.card=t?.name,this.#e.replaceChildren(li(xt(t))),S(this.#t,xt(t).card?.title??""))}},wi=class{constructor(t,e,n){this.seat=t;this.hand=e;this.drop=
n;this.#s=new ko(t.sound);let i=f("div","hand",...this.#t.map(r=>r.element));this.element=f("div","tray",this.#r,this.#e.element,i,this.#i),t.view.on("tick",()=>{
t.view.cut&&([this.#a,this.#c]=[!0,void 0])}),e.on("picked",()=>this.#s.play("pick")),e.on("refused",r=>{S(this.#r,r),this.#r.animate({opacity:[1,1,0],offset:[0,
.8,1]},xf),t.sound.buzz()})}seat;hand;drop;element;dragged;#t=Array.from({length:dn},(t,e)=>this.#l(e));#e=new bi(f("div","upcoming",f("span","caption","Next")));#o=f(
"b","");#n=f("div","bar");#i=f("div","energy",this.#o,this.#n);#r=Object.assign(f("p","why panel"),{role:"alert"});#s;#a=!1;#c;update(){let{hand:t}=this,{deck:e,
energy:n}=t;if(this.element.hidden=!e,!e)return;for(let[a,c]of this.#t.entries()){let l=t.cardAt(a);c.show(l),c.element.ariaPressed=String(a===t.picked),c.element.
classList.toggle("unaffordable",t.afforded(l)<1),et(c.element,T(t.afforded(l)))}this.#e.show(t.cardAt(dn));let i=xt(e.kind).deck?.most??1,[r,s]=[n>=i,this.seat.
view.tick>=e.get("deck.rush_at")];S(this.#o,String(Math.floor(n))),this.#n.style.setProperty("--fill",(n/i).toFixed(3)),this.#n.style.setProperty("--most",String(
i)),this.#i.classList.toggle("rushed",s),r&&!this.#a&&this.#s.play("full"),s&&this.#c===!1&&(Rt("Double energy"),this.#s.play("rush")),[this.#a,this.#c]=[r,s]}#l(t){
let e=Object.assign(f("button","",f("kbd","",String(t+1))),{type:"button"}),n=({clientX:i,clientY:r})=>document.elementFromPoint(i,r)===this.seat.camera.canvas?
{x:i,y:r}:void 0;return e.onpointerdown=i=>{i.button===0&&(e.setPointerCapture(i.pointerId),this.hand.pick(t))},e.onpointermove=i=>{e.hasPointerCapture(i.pointerId)&&
(this.dragged=n(i))},e.onpointerup=i=>{let r=n(i);r&&this.hand.picked===t&&this.drop(r)},e.onlostpointercapture=()=>{this.dragged=void 0},new bi(e)}};var kf=[["1 \u2026 4","pick a card"],["Click","play it there"],["Drag","do both"],["Right click","put it back"]];function mc(o){let{battle:t,view:e,camera:n,input:i,
panels:r}=o,s,a=new fi(t,e),c=u=>s&&a.play(s.board.toMap(u)),l=new wi(o,a,u=>c(n.toMap(u))),d=new Oe(()=>kf);r.append(l.element,jt(t)?d.element:"");let m=new Map(
[["Mouse0",()=>c(i.pointer)],["Mouse2",()=>a.pick(void 0)],["Escape",()=>a.pick(void 0)],["KeyH",()=>d.toggle()]]);for(let u=0;u<dn;u++)for(let p of["Digit","Nu\
mpad"])m.set(p+(u+1),()=>a.pick(u));let h=()=>l.dragged?n.toMap(l.dragged):n.canvas.matches(":hover")?i.pointer:void 0;return{bindings:{held:{Tab:"scoreboard"},
actionFor:u=>jt(t)?m.get(u):void 0},frame(u){s??=yi.of(o,a),s?.frame(u,h),l.update(),d.update()}}}var ws=(o,t)=>o[t]??{};function bs(o,t){let{health:e,strikes:n,spell:i,fighter:r,marches:s,mends:a,decays:c}=ws(t,o),l={Health:e?.points,Damage:n?.damage??i?.damage,
Heals:a?.points,Range:n&&r?.range,Radius:i?.radius,Speed:s?.speed,Seconds:c?.lasts??i?.freeze};return Object.fromEntries(Object.entries(l).flatMap(([d,m])=>m?[[
d,m]]:[]))}var fc={drawBackdrop:oc,measuresOf:bs,open:mc,impersonal:!0,blurbs:{duel:"Your deck against another, to the bunker's fall.",doubles:"Two decks a side\
, and slower energy.",ranked:"One against one on the bridges, for rating."},sumUpDeck(o,t){return`A card costs ${(o.reduce((n,i)=>n+(ws(t,i).card?.cost??0),0)/Math.
max(1,o.length)).toFixed(1)} energy on average.`},portraitOf:(o,t)=>li(ws(t,o)),factsOf:(o,t,e)=>fo(bs(o,e),t.map(n=>bs(n,e)))};var vi={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},Mo=class{constructor(t,e,n,i){
this.client=t;this.camera=e;this.minimap=n;let r=(s,a)=>addEventListener(s,a,{signal:i});r("keydown",s=>{this.shift=s.shiftKey,!s.ctrlKey&&!s.metaKey&&!s.altKey&&
this.#r(s.code)&&s.preventDefault()}),r("keyup",s=>{this.shift=s.shiftKey,this.#s(s.code)}),r("mousemove",s=>this.#n(s)),r("mousedown",s=>{s.preventDefault(),this.#n(
s),s.target===e.canvas&&this.#r(`Mouse${s.button}`),s.target===n&&this.#i(s)}),r("mouseup",s=>{this.#n(s),this.#s(`Mouse${s.button}`)}),r("wheel",({deltaY:s})=>s&&
this.bindings?.actionFor(s<0?"WheelUp":"WheelDown")?.()),r("contextmenu",s=>s.preventDefault()),r("blur",()=>{this.shift=!1,this.#s(...this.#o.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#o=new Map;get held(){return[...this.#o.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#n(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#i({offsetX:t,offsetY:e,
button:n}){let{width:i=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*i,y:e/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${n}`)?.(),this.#e=void 0}#r(t){if(this.#o.has(t))return!0;let e=this.bindings?.actionFor(t),n=e?void 0:this.bindings?.held[t];return!e&&!n?!1:(this.#o.
set(t,n),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#s(...t){for(let e of t)this.#o.delete(e)&&this.bindings?.release?.(e);this.client.battle?.controls.
hold(...this.held)}};var[ae,Po,mn,hc]=["#aab2bd","#4a505c","#96602f","#d9a441"],xi=(o,t,e=mn)=>it(o,e,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),uc=o=>it(o,mn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),fn={grenade(o){W(o,0,-4.4,3,2.4,ae),B(o,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(o,0,t,6.6,.6,"#30451c");y(o,0,0,.6,8,"#30451c")},bomb(o){F(o,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),W(o,1.5,-5.6,3.6,2.6,ae),B(o,0,.5,6.4,6.4,"#3a3d4d"),Y(o,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(o){F(o,{x:2,y:-2},{x:4,y:-9},ae,.9);
for(let t of[-2.8,0,2.8])W(o,0,t,13,2.8,"#d4482f",1.2);W(o,0,0,4.6,9.4,Po)},mine(o){for(let t of[-5.5,0,5.5])it(o,ae,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);B(o,0,
1.2,7.5,4.2,"#3d434c"),B(o,0,0,5.4,2.8,"#6b7480")}},pc={pistol(o){xi(o,-3),W(o,1,-.6,11,3,ae),y(o,5,-2.5,1,1,ae)},rifle(o){uc(o),W(o,8,-.5,9,1.6,ae,0),it(o,Po,[
.5,1],[3.5,1],[5,6],[2,6.5]),W(o,1,-.3,11,3.4,Po)},shotgun(o){uc(o),it(o,hc,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),W(o,2,1.8,6,2,mn)},rocket_launcher(o){
xi(o,0,Po),it(o,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),W(o,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])W(o,t,-1,2.2,6.2,Po)},phase_gun(o){xi(o,-5,Po),W(o,4,-.6,12,
1.6,ae),B(o,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])W(o,t,-.6,1.5,7.5-t/2,"#dcb8ff");B(o,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(o){xi(o,-5),it(o,hc,[
3,-2],[11,-3.4],[11,2.4],[3,1]),W(o,-2,-1.2,11,7,"#7fc23c",3),Y(o,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(o){W(o,-9,-.6,5,1.2,mn),W(o,-11,-.6,1.6,5,mn),W(o,1,-.6,
16,3.2,"#55c4d8"),B(o,6,3,3.2,3,ae),it(o,ae,[9,-1.8],[12.5,-.6],[9,.6])}};function ki(o,t=""){(pc[t]??fn[t]??pc.pistol)?.(o)}var Ye={cross(o,t){y(o,0,0,9,3.2,t,
.5),y(o,0,0,3.2,9,t,.5)},bullet(o){for(let t of[-3.2,0,3.2])it(o,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:o=>it(o,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(o,t)=>it(o,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(o,t)=>it(o,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(o,t)=>gc(o,"\xD74",t),mystery:(o,t)=>gc(o,"?",t),poison(o,t){W(o,0,3,4.6,3.6,t),
B(o,0,-1,4.4,3.8,t);for(let e of[-1.7,1.7])w(o,e,-.6,1.15,"#15101a")},gadget(o,t){let e=Array.from({length:16},(n,i)=>{let[r,s]=[i*Math.PI/8,i%2?3.4:5.2];return[
Math.cos(r)*s,Math.sin(r)*s]});it(o,t,...e),w(o,0,0,1.5,"#15101a")}};function gc(o,t,e){Object.assign(o,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:e}),o.strokeText(t,0,3.6,11),o.fillText(t,0,3.6,11)}var yc=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],bc=M/8;function Ee(o,t){let{heading:e,walked:n=0,pace:i=O,wincing:r}=t,s=C(t.traits.body)/10,a=Math.round(e/bc)*
bc,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":yc[t.seat%yc.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[m,h]=[Math.sin(n/7),Math.min(1,Math.
hypot(i.x,i.y))];o.save(),o.lineJoin="round",o.scale(1.1*s**1.6,1.1*s**1.2),Y(o,0,9.5,9.5,3.8,on);for(let u of[-1,1]){let p=m*u,v={x:u*(1.6+Math.abs(c.y)*1.8)+p*
i.x*4.5,y:9+p*i.y*2.6-Math.max(0,p)*h*1.5};F(o,{x:u*2,y:4},v,g(l,-.45),2.4),B(o,v.x+c.x*1.2,v.y,3.1,1.9,"#5d3c22")}o.translate(0,-Math.abs(m)*h*1.3),c.y<0&&wc(o,
t,l),it(o,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(o,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(o,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),R(o,{x:c.x*1.2,
y:-8.4},0,()=>Mf(o,c,l,d,s)),c.y>=0&&wc(o,t,l),o.restore()}function wc(o,{heading:t,weapon:e,recoil:n=0},i){R(o,{x:0,y:.5},t,()=>{Math.cos(t)<0&&o.scale(1,-1),o.
translate(10-n,0),o.scale(.85,.85),e!==void 0&&ki(o,e),B(o,-3.5,2.4,2.2,2.2,i)})}function Mf(o,t,e,n,i){let r=.45+Math.abs(t.y)*.55,s=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/i-t.x*6];it(o,e,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&F(o,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>it(o,g(e,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])s(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),B(o,0,0,7,6,e),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;Y(o,l,-.4,1.9,1.5,"#ffe95c"),w(o,l+t.x*.7,-.2,.85,X),F(o,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},X,.9)}y(o,t.x*2.6,3.7,3.5+t.y*3,1,X,.5);for(let c of[
-1,1])y(o,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():B(o,0,1.4,1.2,1.6,g(e,.15))}Pf(o,t,n,i)}function Pf(o,t,e,n){let i=t.y<0?-.8:-3.2;if(n>
1.05){for(let r of[-1,1])it(o,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);o.beginPath(),o.ellipse(0,i,6.8,8.2+i,0,M/2,M),o.fillStyle="#9aa3b0",o.fill(),nn(o)}else{
let r=-t.x*6||2;it(o,e,[-6.2,i],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,i])}W(o,0,i-.6,13.6,2.2,g(e,-.25),1)}var Tf=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,Mi=new Map,vc=0,vs=()=>vc;function xc({look:o}){let t=o?.shape??"";if(Tf.test(t)&&!Mi.has(t)){let e=Object.assign(new Image,
{src:t}),n=e.decode().then(()=>{Mi.set(t,{image:e,settled:n}),vc++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));Mi.set(
t,{settled:n})}return Mi.get(t)}var Pi=o=>xc(o)?.image,kc=(o,t)=>{xc(o)?.settled.then(t)};var Ae={x:.26,y:.32},qe="#0c142052";function To(o,t){let{body:e}=t.traits,n=ie(e)||8,i=Math.ceil(n/6);o.beginPath();for(let r=1;r<=i;r++){let s=De(t.traits)+n*r/
i;R(o,{x:t.x+s*Ae.x,y:t.y+s*Ae.y},t.heading,()=>{if(Nt(e)){let{length:a,width:c}=U(e);o.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of Ue(e))o.moveTo(
a+l,c),o.arc(a,c,l,0,M)})}o.fillStyle=qe,o.fill()}var Lt=128,Sf=4e3,Of=2,ce=class{constructor(t,e,n){this.landscape=t;this.terrain=e;this.scenery=n}landscape;terrain;scenery;#t=new Map;#e=[];#o=0;#n=0;#i=0;stain(t){
this.#e.push({...t,madeAt:this.#i})>Sf&&this.#e.shift();for(let e of this.#t.values())ks(e,t,t.reach)&&Pc(e,t,1)}draw(t,e,n){this.#i+=n,(e.scale!==this.#o||vs()!==
this.#n)&&this.#t.clear(),this.#n=vs(),this.#o=e.scale;let{origin:i}=e,r=Mc(e,8).map(c=>this.#t.get(xs(c))??this.#r(c));t.resetTransform();for(let c of r)t.drawImage(
c.pen.canvas,i.x+c.x*this.#o,i.y+c.y*this.#o);e.frame(t);let s=Mc(e,Lt).find(c=>!this.#t.has(xs(c))),a=r.find(c=>c.stained&&this.#i-c.paintedAt>Of);s?this.#r(s):
a&&this.#s(a);for(let[c,l]of this.#t)e.shows(l,Lt*3)||this.#t.delete(c)}#r(t){let e=nt(Lt*this.#o,Lt*this.#o,{alpha:!1});e.setTransform(this.#o,0,0,this.#o,-t.x*
this.#o,-t.y*this.#o);let n={...t,pen:e,paintedAt:0,stained:!1};return this.#t.set(xs(t),n),this.#s(n),n}#s(t){let{pen:e}=t;t.paintedAt=this.#i,t.stained=!1,this.
landscape.paintGround(e,this.terrain,t,Lt),this.#e=this.#e.filter(i=>this.#i-i.madeAt<i.seconds);for(let i of this.#e)ks(t,i,i.reach)&&Pc(t,i,1-(this.#i-i.madeAt)/
i.seconds);let n=this.scenery.filter(i=>{let{body:r}=i.traits;return ks(t,i,C(r)*1.2+8+ie(r)/2)});for(let i of n)To(e,i);for(let i of n)R(e,i,i.heading,()=>this.
landscape.paintScenery(e,i));this.#a(t)}#a({pen:t,x:e,y:n}){let{width:i,height:r}=this.terrain;e>0&&n>0&&e+Lt<i&&n+Lt<r||(t.save(),t.beginPath(),t.rect(e,n,Lt,Lt),
t.rect(0,0,i,r),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,i+2,r+2),t.restore())}},xs=({x:o,y:t})=>`${o} ${t}`;function ks(o,t,e){let n=Lt/2;return Math.abs(t.x-o.x-n)<n+e&&Math.abs(t.y-o.y-n)<
n+e}function Mc({bounds:o},t){let e=i=>Math.floor((i-t)/Lt)*Lt,n=[];for(let i=e(o.top);i<o.bottom+t;i+=Lt)for(let r=e(o.left);r<o.right+t;r+=Lt)n.push({x:r,y:i});
return n}function Pc(o,t,e){o.stained=!0,R(o.pen,t,t.angle,()=>{o.pen.globalAlpha=e,t.paint(o.pen)})}var hn=({look:o},t)=>o?.color||t;function Tc(o,t){let{traits:e}=t,n=hn(e,"#3a3238");R(o,t,0,()=>{e.area_effect?Cf(o,t,e.area_effect.radius,n):e.teleporter?(w(o,
0,0,e.teleporter.radius+5,"#8a8798"),x(o,X,1.2),at(o,[1,7],()=>D(o,O,e.teleporter?.radius??0,X,10)),w(o,0,0,e.teleporter.radius,g(n,-.8))):e.look&&(y(o,0,2,30,28,
"#211c24c0",5),at(o,[7,4],()=>x(o,`${n}a0`,1.4)))})}function Cf(o,{x:t,y:e},n,i){for(let[r,s]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=ot(t,e);for(let c=0;c<9;c++){
let l=A(O,c/9*M,n*(.3+a()*.25));w(o,l.x,l.y,Math.max(1,n*(.36+a()*.14)+r),g(i,s))}}}function Ti(o,t,e){let n=hn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
I(o,.55+Math.sin(e*3)*.15,()=>Q(o,O,r*1.9,n));for(let s=0;s<5;s++){let a=1-(e*.6+s/5)%1;R(o,O,e*3+s*2.4,()=>D(o,O,r*a,g(n,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:i}=t.area_effect;t.lifetime&&I(o,.5,()=>Q(o,O,i*1.25,n));for(let r=0;r<7;r++){let s=e*.8+r/7,a=ot(Math.floor(s),r),c=A(O,a()*M,a()*i*.7);I(o,1-
(s%1)**3,()=>D(o,c,.5+s%1*3,g(n,.6),.9))}}function Ef({pickup:o,explodes:t,releases:e},n){let i=o?.modifiers?.[0]??o?.gives?.[0]?.kind;return i?[n[i]?.look?.shape??
""].find(r=>r in Ye)??"gadget":o?.repair?"cross":t||e?"poison":"mystery"}function Si(o,t,e,n){let[i,r]=[hn(t,"#c9a24a"),Ef(t,e)];I(o,.3+Math.sin(n*4)*.1,()=>Q(o,
O,24,i)),Y(o,0,10,10,3.2,on),o.translate(0,Math.sin(n*3)*1.3-1),W(o,0,-7.5,18,6,g(i,.25),1.2),W(o,0,1.5,18,15,g(i,-.18),1.2);for(let s of[-1,1])y(o,s*7.4,-.6,2.2,
18.6,"#2b2130a0");o.translate(0,1.5),Ye[r]?.(o,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function Oi(o,t,e){let n=hn(t,"#b6ff5c");I(o,.55,()=>Q(o,O,t.sight?
34:18,n));for(let i=0;i<6;i++){let[r,s]=[((i>>1)-1)*3.2,i%2?1:-1];F(o,{x:r,y:0},{x:r*1.5+Math.sin(e/3+i*2.1)*2,y:s*7.4},X,1.1)}for(let i of[-1,1])F(o,{x:6,y:i},
{x:11,y:i*3.6},g(n,.5),.7);B(o,5.2,0,2.8,2.8,g(n,-.45)),B(o,-1,0,6.2,4.6,n);for(let i of[-4,-1.4,1.2])y(o,i,0,.6,7.4,g(n,-.4));Y(o,-1,-.8,3.6,1.5,"#ffffffb0")}function Ci(o,t,e,n){
let[i,r]=[C(t.body),t.look?.shape??""];Y(o,0,i*.7,i,i*.45,on);let s=fn[r];if(s){s(o);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:O,l=t.lifetime?.quietly?
e:"#ffb338";n&&Q(o,c,7,l),w(o,c.x,c.y,1.5,n?"#ffffff":l);return}let a=hn(t,"#8a5a2b");o.scale(i/11,i/11),W(o,0,-1,20,22,a,6);for(let c of[-5,0,5])y(o,c,0,.6,19,
g(a,-.45));for(let c of[-4.5,6])y(o,0,c,19.6,2,"#3d414c");B(o,0,-10,8.4,3.4,g(a,.25)),t.explodes&&(o.translate(0,1),o.scale(.8,.8),Ye.poison?.(o,"#ff6a4d"))}var le=24,Af=20,un=130,qf="#6d6a7c",zf={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},Oc=(o,t,e)=>zf[o.textureAt(t,e)??""]??"#625c58",Sc=(o,t)=>`${Math.
round(o)} ${Math.round(t)}`,So=class{walled=!0;torches;masonry;#t;#e;constructor(t){let e=t.filter(({traits:n})=>n.opaque);this.#e=new Set(e.map(({x:n,y:i})=>Sc(
n,i))),this.#t=t.filter(({traits:n})=>!n.body),this.masonry=t.filter(({traits:n})=>n.body).map(({x:n,y:i,heading:r,traits:s})=>{let a={...s.body,height:Math.min(
18,ie(s.body))};return{x:n,y:i,heading:s.opaque?0:r,traits:{...s,body:a}}}),this.torches=e.filter(n=>this.#o(n,0,1)&&Math.round((n.x+n.y*2)/48)%4===0).map(({x:n,
y:i,traits:r})=>({x:n,y:i+U(r.body).width/2-13}))}paintGround(t,e,n,i){let r=a=>Math.floor(a/le)-1,s=({x:a,y:c},l)=>Math.max(Math.abs(a-n.x-i/2),Math.abs(c-n.y-
i/2))<i/2+l;t.fillStyle="#2a2429",t.fillRect(n.x,n.y,i,i);for(let a=r(n.y);a*le<n.y+i+le;a++)for(let c=r(n.x);c*le<n.x+i+le;c++)Rf(t,e,(c+.5)*le,(a+.5)*le);for(let a of this.#t)
s(a,128)&&Tc(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>s(l,un+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,un);for(let[
d,m]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,m);t.fillStyle=l,t.fillRect(a-un,c,un*2,un+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,e){let{length:n,width:i}=U(e.traits.body),[r,s]=[ot(e.x,e.y),e.traits.look?.color||qf];if(!e.traits.opaque){y(t,0,0,n-2,i-2,g(s,-.55),
3),x(t,"#14111a",1.2),Ms(t,{x:0,y:-3},n-5,i-11,3,g(s,.08),r);return}let a=this.#o(e,0,1)?Af:0;if(y(t,0,0,n+.5,i+.5,g(s,-.85)),Ms(t,{x:0,y:-a/2},n,i-a,a?2:3,g(s,
-.7),r),a){Ms(t,{x:0,y:(i-a)/2},n,a,3,g(s,-.08),r),y(t,0,i/2-2.5,n,5,"#0c0a1040");for(let l=0;l<3;l++)Y(t,(r()-.5)*36,i/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,m,h)=>{
y(t,l,d,m+1,h+1,"#14111a"),y(t,l,d,m,h,g(s,.12))};for(let l of[-1,1])this.#o(e,l,0)&&c(l*(n/2-2),-a/2,4,i-a);this.#o(e,0,-1)&&c(0,2-i/2,n,4),a&&c(0,i/2-a-1,n,4)}paintOverview(t,e){
let{cell:n,width:i,height:r}=e;for(let s=0;s<r;s+=n)for(let a=0;a<i;a+=n)y(t,a+n/2,s+n/2,n*1.5,n*1.5,g(Oc(e,a,s),.2));for(let{x:s,y:a,traits:c}of this.masonry){
let{length:l,width:d}=U(c.body);y(t,s,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:s,y:a,traits:c}of this.#t)c.look?.color&&w(t,s,a,c.dispenser?9:20,c.look.
color)}#o({x:t,y:e,traits:n},i,r){let{length:s,width:a}=U(n.body);return!this.#e.has(Sc(t+i*s,e+r*a))}};function Cc(o,{x:t,y:e},n){let i=dt(n*7,t+e);F(o,{x:t,y:e+
7},{x:t,y:e},"#2a1a10",2.6),y(o,t,e+1,5.5,2.4,"#17141c",1),I(o,.3+i*.2,()=>Q(o,{x:t,y:e-3},17,"#ff9a38")),Y(o,t+i-.5,e-4-i,3,4.6+i*1.6,"#ff7a22"),Y(o,t,e-2.6,1.7,
2.8+i,"#ffe9a0")}function Ms(o,t,e,n,i,r,s){let a=n/i;for(let c=0;c<i;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,m]of l.slice(1).entries()){let h=l[d]??0,[u,p]=[t.x+(h+m-1)/2*e,t.y+(c+.5-i/2)*a];y(o,u,p,(m-h)*e-1,a-1,g(r,s()*.12-.08),1)}}}function Rf(o,t,e,n){
let i=ot(e,n),r=Math.max(0,dt(e/110,n/110)-.6)*1.3,s=g(Me(Oc(t,e,n),"#46602f",r),i()*.13-.1-dt(e/70+9,n/70)*.1),a=Pt(n,e)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
p=>[u,p])):[[0,0]],c=le/Math.sqrt(a.length)-1.1;for(let[u,p]of a){let[v,q]=[e+u*le,n+p*le];y(o,v,q,c,c,g(s,.07),2),y(o,v+.4,q+.5,c-.8,c-1,s,2)}let l=()=>({x:e+(i()-
.5)*19,y:n+(i()-.5)*19});for(let u=0;u<4;u++){let p=l();w(o,p.x,p.y,.4+i()*.9,u%2?"#00000020":"#ffffff10")}let[d,m,h]=[i(),l(),l()];if(d<.13)F(o,m,h,"#1c171c70",
.7),F(o,h,{x:e+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:m.x+7,y:m.y+(h.y-m.y)/3};F(o,m,u,"#b9b09a",1.5);for(let p of[m,u])for(let v of[-1,1])w(o,p.x,
p.y+v,1.2,"#b9b09a")}}var Bf=30,Oo=class{constructor(t,e){this.map=t;this.view=e;this.#t=nt(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){
let e=this.view.having("chart.explored").map(s=>[s.get("chart.first"),s.get("chart.explored")]);if(e.length===0)return;let n=this.#t,{width:i,height:r}=n.canvas;
if(e.join()!==this.#e){this.#e=e.join(),n.fillStyle="#070b12",n.fillRect(0,0,i,r);for(let[s,a]of e)for(let c=0;c<Bf;c++)a>>c&1&&n.clearRect((s+c)%i,Math.floor((s+
c)/i),1,1)}t.drawImage(n.canvas,0,0,i*this.map.mark_size,r*this.map.mark_size)}};var Ei="#b9a47c",Ps="#3a3734",Ai="#c9c6bd",Ts="#ff7a22",qi="#ffe3a0",ze=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new vo;muzzleFlash(t,e,n){
this.emit(t,{form:"flame",color:qi,seconds:.1,size:[n*6,n*8],angle:e}),this.emit(t,{form:"light",color:Ts,seconds:.14,size:[n*6,n*8],opacity:.7});for(let i=1.5;i<
n*1.2;i++){let r={angle:e+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(t,{form:"puff",color:Ai,seconds:H(.5,1),size:[n,n*3.5],...r})}}ricochet(t,e){e?(this.emit(
t,{form:"light",color:qi,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:qi,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Ei,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,e){let n=e;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[n*.3,n*1.25],opacity:.6}),
this.burst(t,6,n*4.5,{form:"puff",color:Ei,seconds:.9,size:[n*.15,n*.4],opacity:.5}),this.burst(t,6,n*2.8,{form:"puff",color:Ps,seconds:1.5,size:[n*.3,n*.55],opacity:.6}),
this.burst(t,5,n*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[n*.3,n*.5]}),this.burst(t,4,n*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[n*.25,n*.42]}),
this.emit(t,{form:"light",color:Ts,seconds:.3,size:[n*.8,n*1.1],opacity:.55}),this.emit(t,{form:"light",color:qi,seconds:.15,size:[n*.4,n*.7]}),this.burst(t,12,
n*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,n*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.burst(t,14,e*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:Ps,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:Ts,
seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:Ps,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Ai,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){for(let n=0;n<3;n++){let i={angle:e+M/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Ai,seconds:H(.5,.9),size:[3,10],...i})}}sear(t,e,n){this.emit(t,{form:"light",color:e,seconds:.35,size:[8+n*14,14+n*20]}),this.burst(t,4+n*8,240,
{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.emit(t,{form:"wave",color:e,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:e,
seconds:.6,size:[4,1]})}downwash(t,e){let n=H(0,M),i={form:"puff",color:Ei,seconds:.7,opacity:.25,angle:n,speed:70};this.emit(A(t,n,e),{...i,size:[4,10]})}shellSmoke(t,e){
this.emit(t,{form:"puff",color:Ai,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:e,width:n}=U(t.traits.body),
i=s=>{s.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,n*.13]:[2.6,n*.23];for(let l of[-.39,.39])s.fillRect(-a/2,l*n-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:n,seconds:14,paint:i}),Math.random()>.35)return;let r=A(t,t.heading,-e/2,n*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Ei,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:e},n,i){let r=s=>{let a=ot(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(m,h)=>A(c,(h+a())/26*M,n*l*(h%2?.55:.65+a()*.35)));K(s,d,"#24190f30")}w(s,n*.05,n*.06,n*.3,"#a8906440"),w(s,0,0,n*.27,"#17100a70")};this.ground.stain({x:t,y:e,
angle:0,reach:n*1.2,seconds:i,paint:r})}burst(t,e,n,i){for(let r=0;r<e;r++){let s=i.seconds*H(.6,1);this.emit(t,{...i,seconds:s,angle:H(0,M),speed:n*H(.3,1)})}}emit(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var Lf=10,$f=256,zi=class{constructor(t,e){this.terrain=t;let n=Math.max(8,Math.ceil(Math.max(t.width,t.height)/$f)),i=Math.ceil(t.width/n);this.cell=n,this.columns=
i,this.rows=Math.ceil(t.height/n),this.seen=new Float32Array(i*this.rows),this.#t=this.seen.map((r,s)=>t.heightAt((s%i+.5)*n,(Math.floor(s/i)+.5)*n)),this.#e=this.#t.
slice(),this.#o=this.#t.slice();for(let r of e)this.#n(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#o;survey(t,e){this.seen.fill(0),this.#o.set(this.#e);for(let n of e)
this.#n(this.#o,n);for(let n of t){let i=(n.traits.sight?.range??0)/this.cell,r=Ge(n,this.terrain)+(n.traits.sight?.mast??0),s=Math.ceil(i*M*1.3);for(let a=0;a<
s;a++)this.#i(n.x/this.cell,n.y/this.cell,r,a/s*M,i)}}#n(t,e){if(!e.traits.opaque)return;let{cell:n,columns:i}=this,[r,s]=[C(e.traits.body),Ge(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/n));for(let c=a(e.y);c<this.rows&&c*n<e.y+r;c++)for(let l=a(e.x);l<i&&l*n<e.x+r;l++){let d=c*i+l;Pe(e,{x:(l+.5)*n,y:(c+.5)*n})&&
(t[d]=Math.max(t[d]??0,s))}}#i(t,e,n,i,r){let{seen:s,columns:a,rows:c}=this,l=Math.cos(i),d=Math.sin(i),m=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let p=Math.
floor(t+l*u),v=Math.floor(e+d*u);if(p<0||v<0||p>=a||v>=c)return;let q=v*a+p,j=this.#t[q]??0,_=this.#o[q]??0;_===j&&(h=Tt(-4,4,j+Lf-n-m*u)),s[q]=Math.max(s[q]??0,
u<r-3?h:h*Tt(r+2,r-3,u)),m=Math.max(m,(_-n)/u)}}};var Ff=o=>Math.max(.1,o*.015),jf=178,Re=class{#t;#e;#o;#n;#i;#r=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new zi(t,e);let{columns:n,rows:i,cell:r,seen:s}=this.#t;
this.#e=nt(n,i),this.#o=new ImageData(n,i),this.#n=s.slice(),this.#i=s.slice();for(let a=0;a<s.length;a++){let[c,l]=[a%n*r,Math.floor(a/n)*r],d=dt((c+l)/260,(l-
c)/170)*.65+dt(c/70,l/50)*.35;this.#o.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,n){let{seen:i,columns:r}=this.#t;this.#r+=n,this.#r>=Ff(t.length)&&(this.#r=
0,this.#t.survey(t,e),Ec(i,this.#i,1,r),Ec(this.#i,i,r,i.length));let s=St(9,n),a=this.#n,c=this.#o.data;for(let l=0;l<i.length;l++){let d=a[l]??0,m=(i[l]??0)-d,
h=d+(Math.abs(m)<.004?m:m*s);a[l]=h,c[l*4+3]=(1-h)*jf}this.#e.putImageData(this.#o,0,0)}draw(t){let{columns:e,rows:n,cell:i}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*i,n*i)}};function Ec(o,t,e,n){for(let i=0;i<o.length;i+=n)for(let r=i,s=i+n;r<s;r++){let a=o[r-e<i?r:r-e]??0,c=o[r+e>=s?r:r+e]??0;t[r]=(a+(o[r]??0)+c)/3}}var Ri="#ff6a4d",Ss="#ffd75e",If=6,Nf=.4,Co=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#o=0;light(t,{
x:e,y:n}){this.#e.set(t,{x:e,y:n,until:this.#o+If})}update(t){this.#o+=t;for(let[e,n]of this.#t){let i=this.view.marks.has(e);n.strength=T(n.strength+(i?t:-t)/Nf),
!i&&n.strength===0&&this.#t.delete(e)}for(let[e,{until:n}]of this.#e)n<this.#o&&this.#e.delete(e)}draw(t,e=1){let n=this.#o*.8%1,i=(r,s,a,c)=>{t.globalAlpha=c*.3,
Q(t,r,s,a),t.globalAlpha=c*(1-n),D(t,r,s*(.2+n*.8),a,1.4*e),t.globalAlpha=c,w(t,r.x,r.y,2.6*e,a)};for(let r of this.#t.values())i(r,Math.max(r.size/2,10*e),Ri,r.
strength);for(let r of this.#e.values())i(r,22+14*e,Ss,T(r.until-this.#o)),D(t,r,7*e,Ss,1.4*e);t.globalAlpha=1}drawPointers(t,e,n){let{left:i,right:r,top:s,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:Ss}));for(let l of[...n,...c]){if(e.shows(l,10))continue;let d={x:T(l.x,i+12,r-12),y:T(l.y,s+12,a-12)};R(t,d,ft(
e,l),()=>{K(t,wt(7,7,ri),l.team??Ri),x(t,"#0b1018c0",1)})}}};var Bi=320,Ac="#0b1018",Eo=class{#t;#e=nt(Bi);#o;constructor(t,e,n,i){this.#o=Math.max(n.width,n.height)/Bi,Object.assign(t,{width:n.width/this.#o,height:n.height/
this.#o}),this.#t=At(t,{alpha:!1}),this.#t.scale(1/this.#o,1/this.#o),this.#e.scale(1/this.#o,1/this.#o),e.paintOverview(this.#e,n,i,this.#o*2)}draw({camera:t,fog:e,
chart:n,signals:i,pieces:r,own:s,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#o];l.drawImage(this.#e.canvas,0,0,Bi*d,Bi*d),l.globalAlpha=.75,e.draw(l),l.globalAlpha=
1,n.draw(l);let{left:m,right:h,top:u,bottom:p}=t.bounds;y(l,t.x,t.y,h-m,p-u,"#ffffff10"),x(l,"#ffffff70",d*1.5);for(let{x:v,y:q,radius:j,color:_}of a)w(l,v,q,j,
`${_}50`),x(l,_,d*1.5);for(let{x:v,y:q,size:j,friends:_,others:oe}of c){let be=we=>j*Math.min(.3,.16*Math.sqrt(we));_&&w(l,v-j/6,q,be(_),vt),oe&&w(l,v+j/6,q,be(
oe),Ri)}i.draw(l,d*1.3);for(let{x:v,y:q,team:j,entity:_,traits:oe}of r){if(_===s?.entity)continue;if(!j){y(l,v,q,d*3,d*3,_.remembered?"#8794a3":"#ecd9a8");continue}
let be=_.remembered?g(j,-.4):j,we=Math.max(d*7,C(oe.body)*2.2);oe.orders||oe.walker?w(l,v,q,d*4.5,be):y(l,v,q,we,we,be),x(l,s&&_.seat===s.entity.seat?"#ffffff":
Ac,d*1.5)}s&&R(l,s,s.heading,()=>{K(l,wt(10*d,10*d,ri),"#ffffff"),x(l,Ac,d*1.5)})}};var Ao=class{constructor(t){this.battle=t;let{terrain:e,scene:n,team:i}=t,r=n.map.places?.find(s=>s.use==="spawn"&&s.team===i);this.at=r??{x:e.width/2,y:e.height/
2}}battle;at;#t;update(t,e){let{battle:n}=this,i=jt(n)?[]:e.filter(({entity:s})=>s.kind.traits.controls&&(ut(n)||s.team===n.team)),r=t??i.find(({entity:s})=>s===
this.#t)??i[0];this.#t=r?.entity,this.at=r??this.at}};var qc=[..."1234567890-="],_f=[...qc.slice(0,10).map(o=>`Digit${o}`),"Minus","Equal"],Hf=90,zo=o=>o.kind.traits.arsenal?.weapons[o.get("arsenal.selected")]??"",
qo=class{constructor(t,e,n=E){this.battle=t;this.iconOf=n;e.on("event",({name:i,values:{slot:r=0}})=>{i==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=f("div","arsenal");#t=f("b","");#e=[];#o;#n=0;actionFor(t){if(this.element.hidden)return;let{controls:e}=this.
battle,n=_f.indexOf(t);if(this.#e[n])return()=>e.command("select",{weapon:n});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#n<Hf||(this.#n=
performance.now(),e.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:e}=t.
kind;e!==this.#o&&this.#i(e),S(this.#t,E(zo(t)));for(let[n,{card:i,count:r,bar:s,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),e.inventory?.
items[a]?.most];i.ariaPressed=String(n===t.get("arsenal.selected")),i.classList.toggle("spent",l!==void 0&&c===0),S(r,l?String(c):"\u221E"),et(s,l?T(c/l):1)}}#i(t){
let{catalog:e,controls:n}=this.battle;this.#o=t,this.#e=(t.arsenal?.weapons??[]).map((i,r)=>{let[s,a]=[f("b","ammo"),f("div","bar")],l=L("card",()=>n.command("s\
elect",{weapon:r}),f("kbd","",qc[r]??""),this.iconOf(i),s,a);l.title=E(i),l.dataset.kind=i;let d=t.inventory?.items.findIndex(({kind:m})=>m===e[i]?.hand_weapon?.
ammunition);return{card:l,count:s,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,f("div","cards panel",...this.#e.map(({card:i})=>i)))}};var pn=o=>o.kind.traits.modifiable?.by.filter((t,e)=>o.get("modifiable.active")>>e&1)??[],Ro=class{constructor(t,e,n=()=>f("i","")){this.battle=t;this.view=e;this.
iconOf=n}battle;view;iconOf;element=f("div","modifiers");#t=new Map;update(t){let e=t?pn(t):[];for(let[n,{chip:i}]of this.#t)i.hidden=!e.includes(n);for(let n of e){
let{left:i,bar:r}=this.#t.get(n)??this.#e(n),s=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(n)}.until`)??0,a=Math.max(0,this.view.secondsUntil(s));
S(i,String(Math.ceil(a))),et(r,a/(this.battle.catalog[n]?.modifier?.lasts??1))}}#e(t){let[e,n]=[f("span",""),f("div","bar")],i=f("div","panel",this.iconOf(t),f(
"b","",E(t)),e,n);return this.element.append(Jt(i,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:i,left:e,bar:n}),{left:e,bar:n}}};var Wf=140,Vf=60,Be=({traits:o})=>!!o.controls,Li=class{constructor(t,e){this.battle=t;this.view=e;e.on("remove",n=>{let i=this.#t.get(n);i&&this.gone.push(i),this.#t.
delete(n)}),e.on("tick",()=>e.cut&&this.#t.clear())}battle;view;#t=new Map;gone=[];get all(){return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:e})=>e.leash&&t.seat===this.battle.seat)}move(t){this.gone=[];for(let e of this.view.
entities.values()){let n=e.kind.traits.shot?void 0:Yo(this.view,e,this.battle.terrain);if(!n)continue;let i=this.#t.get(e)??this.#e(e,n),r=z(i,n);if(t>0&&r<Vf){
let s=a=>Z(i.pace[a],(n[a]-i[a])/t/Wf,St(14,t));i.pace={x:s("x"),y:s("y")},i.walked+=r}i.recoil*=1-St(12,t),i.unhurt+=t,Object.assign(i,{x:n.x,y:n.y,heading:st(
e.get("body.heading"))})}}#e(t,e){let n=t.team<0?void 0:pt(this.battle,t.team),i={health:t.get("health.points"),shots:t.get("arsenal.shots"),held:zo(t)},r={heading:0,
walked:0,pace:O,recoil:0,unhurt:Number.POSITIVE_INFINITY},s={...e,...r,...i,entity:t,team:n,traits:t.kind.traits};return this.#t.set(t,s),s}};var zc=[P("noise",500,2200,.16,.16),P("triangle",1900,1700,.04,.08)],Rc=[P("sine",190,70,.12,.3)],Os={pistol:[P("noise",6500,500,.11,.28),P("square",520,110,.06,
.08)],rifle:[P("noise",4800,700,.07,.22),P("sawtooth",260,90,.05,.09)],shotgun:[P("noise",5200,140,.36,.5),P("sine",150,45,.2,.35),P("square",380,170,.04,.06,.42)],
rocket_launcher:[P("noise",500,3800,.5,.32),P("sine",120,50,.18,.3)],grenade:zc,remote_bomb:[...zc,P("sine",1560,1560,.06,.1,.2)],bomb:[...Rc,P("noise",9e3,6e3,
1.4,.07)],mine:[...Rc,P("square",1250,1250,.04,.05,.7)],phase_gun:[P("sine",280,2300,.24,.2),P("triangle",1700,210,.3,.13)],louse_launcher:[P("sine",140,620,.12,
.3),P("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[P("noise",3e3,9e3,.13,.2)],ricochet:[P("triangle",2700,1300,.06,.04)],leave:[P("sine",1400,160,.3,.16)],arrive:[
P("sine",200,1500,.26,.16),P("triangle",1500,2200,.2,.07,.16)],crate:[P("noise",1700,300,.08,.22),P("triangle",240,150,.08,.15)],boon:[523,784,1047].map((o,t)=>P(
"square",o,o,.12,.05,t*.06)),bane:[330,262,185].map((o,t)=>P("sawtooth",o,o*.9,.2,.09,t*.12)),wild:[0,.07,.14].map(o=>P("sawtooth",1700,3300,.07,.09,o)),skitter:[
P("square",3400,2300,.018,.035)],step:[P("noise",700,160,.05,.06)],draw:[P("square",700,320,.03,.05),P("square",1e3,520,.03,.04,.05)],hit:[P("triangle",1250,1050,
.06,.13)],empty:[P("square",1400,500,.03,.1)]},$i=class{constructor(t){this.sound=t}sound;play(t,e){this.#t(Os[t],e)}shot(t,e){this.#t(Os[t]??Os.pistol,e)}blast(t,e){
let n=T(t/130,.3),i=(r,s)=>P("noise",1500,50,.3+n,n*r,s);this.#t([i(.8,0),i(.25,.17),P("sine",85,26,.25+n*.5,n*.7)],e)}yelp(t){let e=H(520,760);this.#t([P("sawt\
ooth",e,e*.55,.12,.09)],t)}death(t){let e=H(800,1150);this.#t([P("sawtooth",e,130,.5,.13),P("noise",1100,120,.22,.35)],t)}#t(t,e){for(let n of t)this.sound.play(
n,e)}};var gn="#6fae2e",Bc="#c38bff",Df=44,Fi=class{constructor(t,e,n,i){this.seat=t;this.cast=e;this.effects=n;this.ground=i;this.#t=new $i(t.sound),t.view.on("event",
r=>this.#o(r))}seat;cast;effects;ground;floaters=new Ce;#t;#e=0;update(t){let{own:e,all:n}=this.cast,i=s=>Math.random()<t*s;for(let s of n){let{entity:a,traits:c}=s,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==s.shots&&this.#i(s,s===e),l<s.health&&this.#r(s),s===e&&zo(a)!==s.held&&this.#t.play("draw"),Object.assign(
s,{health:l,shots:d,held:zo(a)});let m=c.louse?[c]:pn(a).map(h=>this.seat.battle.catalog[h]);for(let h of m.map(u=>u?.look?.color||"#ffffff").filter(()=>i(22))){
let u=A(s,H(0,M),H(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-M/4,speed:c.louse?0:70})}c.louse&&i(9)&&this.#t.play(
"skitter",s)}if(!e)return;let r=Math.floor(e.walked/Df);r>this.#e&&this.#t.play("step",e),this.#e=r}#o({name:t,values:e}){let[{effects:n},{camera:i,sound:r,battle:s},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:m=0,arrived:h=0,kind:u=-1}=e,p={x:c,y:l};switch(t){case"impact":d>0?(n.explosion(p,d*.7),a.blast(d,p),
i.shake(d/16*(1-z(p,r.listener)/400))):(n.ricochet(p,!0),a.play("ricochet",p));break;case"destroyed":this.#s(p);break;case"teleported":n.emit(p,{form:"wave",color:Bc,
seconds:.45,size:h?[4,40]:[40,2]}),n.emit(p,{form:"light",color:Bc,seconds:.5,size:[34,10]}),n.burst(p,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",p);break;case"went_wild":n.flourish(p,"#ff5c4d"),a.play("wild",p);break;case"collected":n.burst(p,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",p);break;case"picked_up":this.#n(s.kinds[u]);break;case"hurt":i.shake(1+m/20);break;case"hit":case"empty":a.play(
t);break}}#n(t){if(!t)return;let{pickup:e,explodes:n,releases:i,look:r}=t.traits,s=e?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(n||
i||s),c=E(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":g(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#i(t,e){let{catalog:n}=this.seat.battle,i=n[t.held]??{},[r,s]=[i.look?.shape??"",n[i.hand_weapon?.ammunition??""]],[a,c]=[A(t,t.heading,21),Math.min(1,i.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in fn?-4:2+c*3,s?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),e&&this.seat.camera.shake(c*2.5)):s?.
look?.color&&this.effects.emit(a,{form:"light",color:s.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,Be(t)&&(this.effects.burst(t,5,130,{form:"chip",color:gn,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#s(t){let e=this.cast.gone.find(i=>Be(i)&&z(i,t)<30),n=e?[gn,gn,e.team??gn,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let i of n)this.effects.burst(t,6,260,{form:"chip",color:i,seconds:1.8,size:[2.8,2]});e&&(this.effects.burst(t,5,70,{form:"puff",color:gn,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:e},n){let i=r=>{let s=ot(t,e);for(let a=0;a<n;a++){let c=s(),l=A(O,s()*M,c*n);w(r,l.x,l.y,.6+(1-c)*
n*.3,"#4a7d1c90")}};this.ground.stain({x:t,y:e+6,angle:0,reach:n*1.4,seconds:30,paint:i})}};var ji=class{constructor(t,e){this.seat=t;this.cast=e}seat;cast;draw(t,e){let n=({y:r,traits:s})=>s.area_effect?-1:r,{own:i}=this.cast;t.lineJoin="round",i&&(Y(
t,i.x,i.y+10,14,6.5,"#ffffff14"),x(t,"#ffffffa0",1));for(let r of this.#o().sort((s,a)=>n(s)-n(a)))R(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,e)})}drawLabels(t){for(let{entity:e,traits:n,x:i,y:r,health:s,team:a="#e6dfc8"}of this.#o().filter(Be)){let c=(l,d)=>y(t,i-13*(1-l),
r-28,26*l,2.2,d,1);y(t,i,r-28,28,4,"#0b1018d0",2),c(qt(e),a),c(T(s/(n.health?.points??s)-1),"#ffffff"),!(e.seat<0||e.get("controls.driven"))&&ht(t,gt(this.seat.
battle,e.seat),{x:i,y:r-33},g(a,.4),80)}}drawSights(t,e,n){let{view:i,battle:r}=this.seat,s=r.catalog[e.held]?.hand_weapon;if(!s)return;let a=i.secondsUntil(e.entity.
get("arsenal.ready_at"));if(D(t,n,8,a>0?"#ffc857":"#ffffffb0",1.4,T(1-a/s.cooldown)),!s.throw)return;let c=A(e,ft(e,n),Math.min(s.range,z(e,n))),l=r.catalog[s.ammunition]?.
explodes?.radius??10;at(t,[4,6],()=>D(t,c,l,"#ffffff48",1))}#t(t,e,n){let{entity:i,traits:r,team:s="#ff5c4d"}=e,{catalog:a}=this.seat.battle,c=this.#e(i);if(Be(
e)){for(let d of pn(i))I(t,.5+Math.sin(n*9)*.15,()=>Q(t,O,27,a[d]?.look?.color||"#ffffff"));let l=a[e.held]?.look?.shape;Ee(t,{...e,color:s,seat:Math.max(0,i.seat),
weapon:l,wincing:e.unhurt<.09})}else if(r.louse)Oi(t,r,e.walked),e.team&&c!==void 0&&R(t,O,-e.heading,()=>D(t,O,14,s,1.5,c));else if(r.pickup)Si(t,r,a,n+i.id);else if(!r.
body)I(t,(c??1)*3,()=>Ti(t,r,n));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;I(t,(1-c)*.7,()=>at(t,[5,5],()=>D(t,O,d,"#ff6a4d",1.2)))}let l=c===void 0?
n*1.2:(1-c)**2*9;Ci(t,r,s,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return T(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#o(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function Lc(o,t,e,n,i){let{shape:r,color:s}=e.kind.traits.look??{},a=s||"#ffe9a8",c=Yt(t,e),l=Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),d=(m,h,u)=>I(
o,h,()=>F(o,Yt(t,e,m),c,a,u));if(r==="rocket")i>0&&n.exhaust(Yt(t,e,.03)),R(o,c,l,()=>{Q(o,{x:-9,y:0},H(9,13),a),F(o,O,{x:-H(13,19),y:0},"#ffe9a0",2.4),it(o,"#e\
8552f",[-7,-4.4],[-2,0],[-7,4.4]),W(o,-1,0,10,4.2,"#e9e4d6"),it(o,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),Q(o,c,13,a);for(let m of[
0,.025,.05])I(o,1-m*15,()=>D(o,Yt(t,e,m),4+m*70,"#f3e2ff",1));w(o,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),R(o,c,l,()=>it(o,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let m=r==="pellet"?1.1:1.7;d(.05,.25,m),d(.018,.9,m*1.2),w(o,c.x,c.y,m,"#ffffff")}}var Gf=.1,Ii=class{constructor(t){this.seat=t;let{battle:e,view:n,camera:i}=t;this.cast=new Li(e,n),this.#t=At(i.canvas,{alpha:!1}),this.#e=e.scenery.map(uo),this.#o=
new So(this.#e),this.#n=new ce(this.#o,e.terrain,this.#o.masonry),this.#i=new Re(e.terrain,this.#e),this.#r=new ze(this.#n,i),this.#s=new Fi(t,this.cast,this.#r,
this.#n),this.#a=new ji(t,this.cast),this.#c=new Ao(e),this.#l=new Co(n),this.#d=new Oo(e.scene.map,n),this.#m=new Eo(b("minimap"),this.#o,e.terrain,this.#e)}seat;cast;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#d;#m;#f=0;#h=0;update(t){
let{battle:e,camera:n,sound:i,input:r}=this.seat;this.#f+=t,this.cast.move(t);let{own:s,steered:a,all:c}=this.cast;this.#c.update(a??s,c),i.listener=this.#c.at,
n.lead(this.#c.at,r.pointer,s&&!a?.3:0,e.terrain,t),s&&!a&&!e.watched&&(s.heading=ft(s,r.pointer)),this.#r.particles.update(t),this.#s.update(t),this.#l.update(
t);let l=c.filter(({entity:d,traits:m})=>m.sight&&d.team===e.team);ut(e)||this.#i.update(l,[],t)}draw(t){let[{camera:e,input:n,view:i},{own:r,steered:s,all:a},c]=[
this.seat,this.cast,this.#t];this.#n.draw(c,e,t),Cs(c,e,this.#o,this.#e,this.#f),this.#i.draw(c),this.#l.draw(c),this.#a.draw(c,this.#f),this.#r.particles.draw(
c);for(let m of i.having("projectile.x"))Lc(c,i,m,this.#r,t);this.#a.drawLabels(c),this.#s.floaters.draw(c,t);let l=a.filter(Be);if(r&&this.#l.drawPointers(c,e,
l),r&&!s&&!this.seat.battle.watched&&this.#a.drawSights(c,r,n.pointer),this.#f<this.#h)return;this.#h=this.#f+Gf;let d={fog:this.#i,chart:this.#d,signals:this.#l};
this.#m.draw({camera:e,...d,pieces:l,own:s??r,outposts:[],crowds:i.crowds})}};function Cs(o,t,e,n,i){for(let r of e.torches)t.shows(r,20)&&Cc(o,r,i);for(let r of n)
!r.traits.body&&t.shows(r,60)&&R(o,r,0,()=>Ti(o,r.traits,i))}var Le=48,Es=`
  ########################
  #......#.......#.......#
  #..##..#...##..........#
  #..##......##....###...#
  #........#.....###T#...#
  ####..#..#.............#
  #.....#........1...2...#
  #..#........#....l...###
  #..#..###...#.c....k...#
  #...........#...3.###..#
  #..##...#......~..#....#
  #..##...#..##..........#
  #..........##....#.....#
  ########################`.trim().split(/\s+/),Ni=o=>({body:{circles:[{radius:o}]}}),$c={"#":{body:{length:Le,width:Le,height:Le},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Fc(o){let t=At(o.canvas,{alpha:!1}),e=Es.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*Le,y:(c+.5)*Le}))),n=e.flatMap(({sign:a,x:c,y:l})=>$c[a]?[{x:c,y:l,heading:0,traits:$c[a]}]:[]),i=new me((Es[0]?.length??0)*Le,Es.length*
Le,16,new Uint8Array,["dirt"]),r=new So(n);o.fit(),o.x=i.width/2+Le,o.y=i.height/2,new ce(r,i,r.masonry).draw(t,o,0),Cs(t,o,r,n,1);let s={1:()=>Ee(t,{traits:Ni(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>Ee(t,{traits:Ni(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>Ee(t,{traits:Ni(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Oi(t,{sight:{range:0}},0),k:()=>Ci(t,{...Ni(11),explodes:{radius:0,damage:0}},"",!1),c:()=>Si(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of e)R(t,a,0,()=>s[a.sign]?.())}var Uf=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],_i=class{constructor(t,e){this.seat=t;this.cast=e;let{battle:n,view:i,panels:r}=t,s=c=>n.catalog[c]?.look??{};this.arsenal=new qo(n,i,c=>rn(14,l=>ki(l,s(
c).shape),.7)),this.#t=new Ro(n,i,c=>{let{shape:l="",color:d}=s(c);return rn(6.5,m=>(Ye[l]??Ye.gadget)?.(m,d||"#ffc857"))});let a=f("div","corner",this.#t.element,
this.#i);jt(n)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new Oe(()=>Uf);arsenal;#t;#e=f("span","caption");#o=f("b","");#n=f("di\
v","bar");#i=f("div","vitals panel",this.#e,this.#o,this.#n);#r=f("p","hint panel");update(){let{own:t,steered:e,all:n}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let i=n.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=e?"Steer the louse with the mouse, o\
r W A S D":t&&i?"Right click to set off your remote bombs":"";if(S(this.#r,r),this.#r.hidden=!r,this.#i.hidden=!t,!t)return;let s=qt(t.entity);S(this.#e,E(t.entity.
kind.name)),S(this.#o,String(t.health)),et(this.#n,s),this.#n.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":s<.35?"low":"sound"}};var Kf={...vi,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},Yf={KeyQ:-1,KeyE:1},Jf=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function As(o,t){let{health:e,walker:n,body:i}=t[o]??
{};return{Health:e?.points??0,Speed:n?.speed??0,Weight:i?.mass??0}}var jc={drawBackdrop:Fc,measuresOf:As,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(o,t)=>rn(25,e=>{e.translate(-2,5),Ee(e,{
traits:t[o]??{},color:vt,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(o,t,e)=>fo(As(o,e),t.map(n=>As(n,e))),open(o){let{scene:t,controls:e}=o.battle;Ha(t.game,
Jf);let n=new Ii(o),i=new _i(o,n.cast);return{bindings:{held:Kf,actionFor:s=>{let a=Yf[s];return a?()=>e.command("cycle",{step:a}):s==="KeyH"?()=>i.help.toggle():
i.arsenal.actionFor(s)}},frame(s){n.update(s),n.draw(s),i.update()}}}};var Je=o=>o.look?.color||"#ffc060",Bo=({shot:o,projectile:t,missile:e})=>!!(o&&!t&&!e);function _t(o,t){let e=po(o.body);return(o.weapons?.slots??[]).flatMap((n,i)=>{
let{weapon:r,look:s}=t[n.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:n.x*e,y:n.y*e,facing:st(n.facing),arc:st(n.arc)},l={name:n.weapon,shape:s?.
shape??"cannon",color:Je(a)};return[{index:i,trigger:n.trigger,weapon:r,ammunition:a,...c,...l}]})}var de=(o,{x:t,y:e})=>A(o,o.heading,t,e),Qe=({weapon:o,shape:t})=>T(
1.6+o.cooldown*2+(o.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function Hi(o,t,{index:e,weapon:n}){let i=c=>t.get(`weapons.${e}.${c}`),r=o.secondsUntil(i("re\
ady_at")),s=i("charging")?"charging":i("reloading")?"reloading":r>0?"cooling":"ready",a={charging:n.charge,reloading:n.reload,cooling:n.cooldown,ready:0}[s];return{
ammo:i("ammo"),state:s,progress:a?T(1-r/a):1}}var N="#0d1218",Wi=M*.64;function yn(o,{traits:t,heading:e},n){for(let i of Ue(t.body))R(o,i,-e,()=>n(i.radius))}function Qf({weapon:{barrels:o,spacing:t}}){return Array.from({length:o},(e,n)=>(n-(o-1)/2)*t)}function Ic(o,t){let[e,n]=[t.weapon.barrel,Qe(t)];for(let i of Qf(
t)){if(t.shape==="launcher"){for(let r of[-1,1])w(o,e-2,i+r*n*.45,n*.45,"#e8523a");y(o,e*.2-1,i,e*1.6-2,n*2,"#56616a",1.2),x(o,N,.7),y(o,e*.6,i,1.4,n*2,"#e9d27a");
continue}if(y(o,e/2,i,e,n,"#465059"),x(o,N,.7),t.shape==="laser"){y(o,e/2,i,e,n*.35,t.color);for(let r of[.55,.72,.89])y(o,e*r,i,1.6,n+2.4,"#cfd8de",.6);continue}
y(o,e/2,i,e,n*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(o,e-2,i,4,n+1.3,"#2d343b",.8),x(o,N,.6))}}var Xf=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],Zf=[[.95,.7],
[.7,1],[-1.25,1]],th=[[1.25,.25],[-.3,.9],[-1,.5]],eh=new Map([["cannon",Xf],["howitzer",Zf],["laser",th]]);function Nc(o,t,e,n){let i=Math.hypot(t.x,t.y)>C(e.body)*
.45,r=U(e.body).width*(i?.12:.31),s=eh.get(t.shape);t.shape==="launcher"?(y(o,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,n,1.5),x(o,N,.7)):i||!s?(w(o,0,0,
r*.95,g(n,-.22)),x(o,N,.8),w(o,0,0,r*.66,g(n,.14)),y(o,r*.3,0,r*.25,r*.7,g(n,-.55),.4)):(y(o,r*1.1,0,r*.6,Qe(t)+3,g(n,-.45),1),x(o,N,.7),K(o,wt(r,r,s),g(n,-.22)),
x(o,N,.8),K(o,wt(r*.76,r*.72,s),g(n,.14)),w(o,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:g(n,-.12)),x(o,g(n,-.6),.6))}var qs="#16303f",_c="#fff3c0",bn=3.6,wn=o=>Me(o,"#4c5a58",.3);function Hc(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body),s=wn(n);for(let l of[-1,1]){let d=l*
r*.38;y(o,0,d,i,r*.24,"#20252b",2),x(o,N,.8);for(let m=e-i/2+.8;m<i/2-.8;m+=bn)y(o,m,d,1.2,r*.21,"#5c636a");y(o,-i*.02,l*r*.33,i*.66,r*.16,g(s,-.35),1)}K(o,wt(i,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(s,-.12)),x(o,N,.8),K(o,wt(i,r,[[.46,.19],[.3,.27]]),g(s,.2)),y(o,-i*.35,0,i*.17,r*.44,g(s,-.62),1);for(let l of[
-.4,-.35,-.3])y(o,i*l,0,.7,r*.38,g(s,-.15));for(let l of[-1,1])w(o,i*.42,l*r*.17,1.1,_c)}function Wc(o,t,e,n,i,r){y(o,t,e,n,i,"#1a1e23",1.5),x(o,N,.7);for(let s=r-
n/2+.6;s<n/2-.4;s+=bn)y(o,t+s,e,.9,i*.8,"#50575e")}function Vc(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body);for(let a of[-.32,.32]){y(o,a*i,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])Wc(o,a*i,c*r*.44,i*.3,r*.27,e)}K(o,wt(i,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),wn(n)),x(o,N,.8),y(o,i*.36,0,i*.28,r*.12,
g(n,.6)),y(o,i*.15,0,i*.11,r*.44,qs,1),y(o,-i*.47,0,i*.1,r*.72,g(n,-.3),.8),x(o,N,.7)}function Dc(o,{traits:t,rolled:e},n){let{length:i,width:r}=U(t.body),s=wn(
n);for(let a of[-.35,-.11,.3])for(let c of[-1,1])Wc(o,a*i,c*r*.44,i*.2,r*.22,e);y(o,-i*.16,0,i*.68,r*.8,g(s,-.4),1.5),x(o,N,.8),y(o,i*.34,0,i*.32,r*.84,s,3),x(o,
N,.8),y(o,i*.28,0,i*.15,r*.66,g(s,.25),1),y(o,i*.4,0,i*.08,r*.68,qs,1);for(let a of[-1,1])w(o,i*.48,a*r*.28,1.1,_c)}function Gc(o,{traits:t,rolled:e},n){let{length:i,
width:r}=U(t.body);y(o,0,0,i*1.04,r,"#262c34",r*.4),x(o,N,.9),y(o,0,0,i*.92,r*.84,"#39424c",r*.34),x(o,"#7df0ff90",.8),K(o,wt(i,r,[[.47,.08],[.24,.32],[-.36,.34]]),
wn(n)),x(o,N,.7);for(let a of[-1,1]){let[c,l,d]=[-i*.34,a*r*.25,r*.19];w(o,c,l,d,N),x(o,g(n,.3),1.1);let[m,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];F(o,{x:c-m,y:l-
h},{x:c+m,y:l+h},"#aab4bc",1.4)}}function Uc(o,{traits:t},e){let{length:n,width:i}=U(t.body),r=wn(e);y(o,-n*.62,0,n*.1,i*.6,g(r,-.2),1),x(o,N,.7),K(o,wt(n,i,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),x(o,N,.8),y(o,n*.3,0,n*.26,i*.3,qs,3),y(o,n*.32,-i*.05,n*.14,i*.06,"#9fd8f0",1);for(let a of[-1,1])
y(o,-n*.05,a*i*.2,n*.26,3,g(r,-.45),1.5);y(o,-n*.72,i*.1,n*.24,.9,"#c9d1d6")}function Kc(o,t){w(o,0,0,t,"#dfe8ee1c");for(let e=0;e<M;e+=M/4)o.beginPath(),o.lineTo(0,0),o.arc(0,0,t,e-.5,e),o.fillStyle="#10161c2c",o.fill(),F(o,O,A(O,e,t),"\
#161c22c0",1.4);w(o,0,0,2,N)}function Yc(o,{traits:t,team:e},n){let i=t.look?.color?n:e??n;if(!t.body)return;if(Nt(t.body)){let{length:c,width:l}=U(t.body);y(o,0,0,c,l,e??g(i,-.3),2),x(o,g(
i,-.75),1),y(o,0,0,c*.8,l*.75,i,1.5),w(o,c*.28,0,Math.min(c,l)*.1,g(i,.7));return}let r=Ue(t.body).sort((c,l)=>c.x-l.x),s=(c,l,d)=>{for(let{x:m,y:h,radius:u}of r)
w(o,m,h,Math.max(0,u*l+d),c)};s(N,1,1),s(e??g(i,-.22),1,0),s(i,1,e?-2.6:-1.4),s(g(i,.14),.55,0);let a=r.at(-1);if(!(!a||!(t.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:c})=>c))*.7&&w(o,a.x,a.y,a.radius,g(i,-.62));for(let c of[-1,1]){let[l,d,m]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
w(o,l,d,m,"#ffffff"),x(o,N,.6),w(o,l+m*.3,d,m*.55,N)}}}function Jc(o,{traits:t,team:e},n){let i=C(t.body)*2,{length:r,width:s}=Nt(t.body)?U(t.body):{length:i,width:i},
a=Math.min(r/n.naturalWidth,s/n.naturalHeight),[c,l]=[n.naturalWidth*a,n.naturalHeight*a];e&&(y(o,0,0,c+4,l+4,`${e}70`,Nt(t.body)?3:i),x(o,e,1.4)),o.drawImage(n,
-c/2,-l/2,c,l)}function Qc(o,t,e){let{random:n}=t;yn(o,t,i=>{let r=7+Math.floor(n()*3),s=n()*M,a=Array.from({length:r},(d,m)=>{let h=s+(m+n()*.5)/r*M,u=A({x:-i*.08,y:-i*.1},h,
i*(.42+n()*.25));return{angle:h,top:u,foot:A(O,h,i*(1+n()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];K(o,c,g(e,-.3)),x(o,g(e,-.7),1.2);for(let[d,
m]of a.entries()){let h=a[(d+1)%r]??m,u=Math.cos(m.angle+M/r/2-Wi)*.36-.14;K(o,[m.foot,h.foot,h.top,m.top],g(e,u))}K(o,l,g(e,.05+n()*.1));for(let d=0;d<i/2;d++){
let{x:m,y:h}=A(O,n()*M,n()*i*.8);w(o,m,h,.4+n()*1.3,d%3?"#10182018":"#6f8f4550")}})}function Xc(o,t,e){let{random:n}=t,i=Me(e,"#9aa83a",n()*.3);yn(o,t,r=>{let s=r+
4;w(o,0,0,s*.85,g(i,-.55));for(let a=0;a<4;a++){let c=A(O,Wi,s*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:m,y:h}=A(c,(d+n())/l*M,s*(.72-a*.16)),u=s*(.3-a*.04+n()*
.08);w(o,m+.5,h+.7,u,"#06140c40"),w(o,m,h,u,g(i,a*.17-.34+n()*.08))}}})}function Zc(o,{traits:t},e){let{length:n,width:i}=U(t.body),[r,s]=[n/2-2.4,i/2-2.4];y(o,
0,0,n,i,g(e,.12),1),x(o,g(e,-.75),.9),y(o,0,0,r*2,s*2,g(e,-.25)),x(o,g(e,-.55),.6);for(let a of[-.5,0,.5])y(o,0,s*a,r*2,.5,g(e,-.55));for(let a of[-1,1]){F(o,{x:-r,
y:s*a},{x:r,y:-s*a},g(e,-.5),3.2),F(o,{x:-r,y:s*a},{x:r,y:-s*a},g(e,.12),2.2);for(let c of[-1,1])y(o,(r+.8)*c,(s+.8)*a,3,3,"#454b52",.5)}}function tl(o,t,e){yn(
o,t,n=>{w(o,0,0,n,g(e,.2)),x(o,g(e,-.75),.9),w(o,0,0,n*.8,g(e,-.1)),x(o,g(e,-.5),.8);let i=[0,1,2].map(r=>A(O,r/3*M,n*.5));K(o,i,"#f7cf4a"),w(o,0,0,n*.12,"#2025\
2b"),w(o,-n*.55,0,n*.13,"#d9dde0")})}function el(o,t,e){let{traits:n,random:i}=t;if(!Nt(n.body)){yn(o,t,c=>{w(o,0,0,c,g(e,-.35)),x(o,g(e,-.7),.9),w(o,-c*.08,-c*
.1,c*.76,g(e,i()*.2-.05))});return}let{length:r,width:s}=U(n.body);y(o,0,0,r,s,g(e,-.5),1.5),x(o,g(e,-.75),.9);let a=Math.max(1,Math.round(s/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,m]=[(r-1)/l,(s-1)/a];for(let h=0;h<l;h++){let[u,p]=[(h+.5-l/2)*d,(c+.5-a/2)*m];y(o,u,p,d-.8,m-.8,g(e,i()*.28-.14),1)}}}
function ol(o,{traits:t,heading:e,random:n},i){let{length:r,width:s}=U(t.body),a=Me(i,"#6d6f78",n()*.55);y(o,0,0,r+2,s+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(e+c*M/4-Wi)*.22-.1),[d,m]=[Math.ceil(s/11),Math.ceil(r/7)];y(o,0,c*s/4,r,s/2,g(l,-.35));for(let h=0;h<d*m;h++){let u=((h%m+.5)/m-.5)*r,p=(Math.floor(
h/m)+.5)/d/2*s*c;y(o,u,p,r/m-.5,s/d/2-.8,g(l,n()*.12-.06),.8)}}y(o,0,0,r,3,g(a,.2),1),x(o,g(a,-.6),.6),y(o,r*.27,-s*.2,10,10,"#9c958a",1),x(o,g(a,-.7),.8),y(o,r*
.27,-s*.2,5.5,5.5,"#1c1a19")}var Vi=(o,t)=>Array.from({length:o},(e,n)=>A(O,(n+.5)/o*M,t));function nl(o,{traits:t,team:e},n){let{length:i,width:r}=U(t.body),s=Math.min(i,r);y(o,0,0,i,r,g(n,
-.38),s*.16),x(o,g(n,-.78),1);for(let a of[-1,1])y(o,a*i*.44,0,i*.05,r*.4,"#12161b",1),y(o,0,a*r*.44,i*.4,r*.05,"#12161b",1);y(o,0,0,i*.76,r*.76,n,s*.1),x(o,g(n,
.25),.8);for(let a of[-1,1])y(o,-i*.28,a*r*.22,i*.1,r*.22,e??n,1);w(o,0,0,s*.22,g(e??n,-.15)),x(o,g(n,-.6),1),y(o,0,0,s*.2,s*.05,g(n,-.6),1)}function il(o,{traits:t,
team:e},n){let i=C(t.body);K(o,Vi(8,i*1.06),g(n,-.35)),x(o,N,.9),K(o,Vi(8,i*.88),n);for(let{x:r,y:s}of Vi(4,i*.8))w(o,r,s,i*.13,e??N);w(o,0,0,i*.62,g(n,-.6))}function rl(o,{
traits:t,team:e},n){let i=C(t.body);w(o,0,0,i,g(n,-.3)),x(o,N,.9);for(let r of Vi(3,i*1.1))F(o,O,r,"#2d343b",2.4),w(o,r.x,r.y,2,e??n);w(o,0,0,i*.45,e??n)}function sl(o,t){
o.beginPath(),o.ellipse(3,0,6,t,0,M/4,-M/4),o.closePath(),o.fillStyle="#e4e8ea",o.fill(),x(o,N,.8),F(o,O,{x:8,y:0},N,1.2)}function al(o,{traits:t,team:e},n){let{
length:i,width:r}=U(t.body),s=Math.max(1,Math.round(r/16));for(let a=0;a<s;a++){let c=((a+.5)/s-.5)*r;y(o,0,c,i,r/s,g(n,-.3),1.5),x(o,N,.8),y(o,0,c,i*.5,r/s-2,g(
n,.2),1),y(o,0,c,i*.5,r/s/3,e??n)}}var oh=(o,t,e)=>(t.team?al:el)(o,t,e),vn=o=>({paint:(t,e,n)=>o(t,e,e.team??n),color:"#7d8a62"}),nh=new Map([["tank",vn(Hc)],["buggy",vn(Vc)],["truck",vn(Dc)],["\
hovercraft",vn(Gc)],["helicopter",vn(Uc)],["rock",{paint:Qc,color:"#94938c"}],["tree",{paint:Xc,color:"#3f7d3a"}],["house",{paint:ol,color:"#b5593c"}],["crate",
{paint:Zc,color:"#bd8a4a"}],["barrel",{paint:tl,color:"#c8452f"}],["wall",{paint:oh,color:"#aaa291"}],["bunker",{paint:nl,color:"#9a9d98"}],["turret",{paint:il,
color:"#9a9d98"}],["mast",{paint:rl,color:"#9a9d98"}]]),cl=o=>nh.get(o.look?.shape??"")??{paint:Yc,color:"#b5b09f"},xn=o=>o.look?.color||cl(o).color;function kn(o,t){
o.lineJoin="round";let e=Pi(t.traits);e?Jc(o,t,e):cl(t.traits).paint(o,t,xn(t.traits))}var ll=3,$e=class{#t=new Map;#e;#o;constructor(t,e){this.#o=Math.max(0,...Object.values(e).map(({weapon:n})=>n?.barrel??0)),this.#e=t*1.5}draw(t,e,n){this.#n(t,
e,n,n.tint??""),n.flash&&I(t,n.flash,()=>this.#n(t,e,n,"#ffffff"));let[i,r,s]=[e.traits.look?.shape,n.age??.1,C(e.traits.body)];i==="helicopter"&&R(t,e,r*23,()=>Kc(
t,s*1.3)),i==="mast"&&R(t,e,r*2,()=>sl(t,s*1.3))}drawShadow(t,e){this.#i(t,e.traits,"shadow","",e,e.heading,n=>{kn(n,{traits:e.traits,heading:0,rolled:0,random:ot(
1,1)}),zs(n,qe,"source-in")})}#n(t,e,{team:n,guns:i,driven:r=0},s){let{traits:a}=e,c=(h,u,p,v)=>this.#i(t,a,`${h} ${n}`,s,u,p,v),l=r/bn,d=Math.floor((l-Math.floor(
l))*ll),m=()=>c(`body ${d}`,e,e.heading,h=>{kn(h,{traits:a,team:n,heading:0,rolled:d/ll*bn,random:ot(1,1)})});a.flight||m();for(let{mount:h,bearing:u,recoil:p=0}of[
...i].reverse()){let v=de(e,h),q=_=>Ic(_,h),j=_=>Nc(_,h,a,n??xn(a));!s&&!a.flight&&c(`shade ${h.index}`,{x:v.x+1.6,y:v.y+2},u,_=>{q(_),j(_),zs(_,qe,"source-in")}),
c(`barrels ${h.index}`,A(v,u,-p),u,q),c(`housing ${h.index}`,v,u,j)}a.flight&&m()}#i(t,e,n,i,r,s,a){let{image:c,x:l,y:d}=this.#r(e,`${n} ${i} ${!!Pi(e)}`,i,a);R(
t,r,s,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,e,n,i){let r=this.#t.get(t)??new Map,s=r.get(e);if(s)return s;let a=Math.ceil(Math.max(C(t.body)*
1.4+5,this.#o+4)*this.#e),c=nt(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),i(c),n&&zs(c,n,"source-atop");let l=ih(c);return this.#t.
set(t,r.set(e,l)),l}};function zs(o,t,e){o.resetTransform(),o.globalCompositeOperation=e,o.fillStyle=t,o.fillRect(0,0,o.canvas.width,o.canvas.height)}function ih(o){
let t=o.canvas.width,{data:e}=o.getImageData(0,0,t,t),[n,i,r,s]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(n=Math.min(n,c%t),r=Math.max(r,c%t),i=Math.min(
i,Math.floor(c/t)),s=Math.max(s,Math.floor(c/t)));let a=nt(r-n+3,s-i+3);return a.drawImage(o.canvas,1-n,1-i),{image:a.canvas,x:n-1-t/2,y:i-1-t/2}}var Fe=160,dl=-.6;function Lo(o,t){let e=t[o]??{},n=Fe/2/Math.max(e.orders?27:20,C(e.body)*1.05),i=nt(Fe);i.setTransform(n,0,0,n,Fe/2,Fe/2);let r=_t(e,t).map(a=>({
mount:a,bearing:dl+a.facing})),s=()=>{i.clearRect(-Fe,-Fe,Fe*2,Fe*2),new $e(n,t).draw(i,{...O,heading:dl,traits:e},{team:vt,guns:r})};return s(),kc(e,s),i.canvas}function fl(o,t,e,n){let[i,r]=[o*.8+t*.6,t*.8-o*.6],s=dt(i/7,r/7)*.45+dt(o/19,t/19)*.55;return{x:o,y:t,height:e,slope:n,fine:s,broad:dt(i/70,r/70)*.7+s*.3}}function je(o,t,e){
return e===0?o:[Z(o[0],t[0],e),Z(o[1],t[1],e),Z(o[2],t[2],e)]}var rh=[84,132,68],sh=[132,158,80],ah=[184,172,108],ch=[206,194,164],lh=[62,108,62],dh=[150,126,88],
mh=[156,138,104],hl={color({x:o,y:t,height:e,slope:n,fine:i,broad:r}){let s=e+(i-.5)*22,a=je(rh,sh,Tt(5,65,s));return a=je(a,ah,Tt(60,120,s)),a=je(a,ch,Tt(115,175,
s)),a=je(a,lh,Tt(.5,.85,r)*.4),a=je(a,dh,Tt(.68,.8,dt((o+t)/155+40,(t-o)/155)*.72+i*.28)*.5),je(a,mh,Tt(.75,1.15,n+(i-.5)*1.1)*.55)},grass:1,pebbles:.06};function $o(o,t,e,n){
return{color:({broad:i})=>je(o,t,Tt(.25,.8,i)),grass:e,pebbles:n}}var fh=new Map([["grass",hl],["dirt",$o([170,148,100],[140,128,82],.3,.16)],["rock",$o([164,158,
144],[130,128,120],.03,.4)],["sand",$o([218,194,138],[196,168,114],.04,.04)],["mud",$o([118,96,66],[86,74,56],.12,.03)],["road",$o([128,124,118],[112,110,106],0,
.12)],["snow",$o([222,228,234],[198,208,222],0,.01)]]),Di=o=>fh.get(o??"")??hl;function ul(o,t){let{cell:e}=o,[n,i]=[Math.floor(t.x/e),Math.floor(t.y/e)],[r,s]=[
t.x/e-n,t.y/e-i],a=o.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let p=o.textureAt(t.x+u*e,t.y+h*e);p!==a&&(c=p,l+=ml(r,u)*ml(s,
h))}let d=Di(a).color(t);if(c===a)return d;let m=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return je(d,Di(c).color(t),Tt(.15,.85,l+m))}function ml(o,t){return t<
0?(1-o)**2/2:t>0?o**2/2:.5+o*(1-o)}var pl=16;function hh(o,t,e,n,i){let r=new Float32Array(i*i),s=[-.3,.3].map(a=>a*o.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of s)for(let d of s)c+=o.
heightAt(t+a%i*n+l,e+Math.floor(a/i)*n+d);r[a]=c/4}return{x:t,y:e,step:n,count:i,at:(a,c)=>r[c*i+a]??0}}function uh(o,t,e,n,i,r){let s=fl(t,e,n,Math.hypot(i,r)),
a=ul(o,s),c=Math.tanh((i*.63+r*.77)*1.7)+(s.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function gl(o,t,e,n,i){let r=Math.ceil(n/i)+5,s=hh(t,e.x-2*i,e.y-2*i,i,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let m=(s.at(d+1,l)-s.
at(d-1,l))/(2*i),h=(s.at(d,l+1)-s.at(d,l-1))/(2*i),u=uh(t,s.x+d*i,s.y+l*i,s.at(d,l),m,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=nt(r);return c.putImageData(
a,0,0),o.drawImage(c.canvas,s.x-i/2,s.y-i/2,r*i,r*i),s}function ph(o,{x:t,y:e,step:n,count:i,at:r}){let s=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/pl);o.beginPath();for(let c=0;c<i-1;c++)for(let l=0;l<i-1;l++){let d=0;for(let[m,h,u,p]of s){let v=a(l+m,c+h),q=a(l+u,c+p);if(v===q)continue;
let j=r(l+m,c+h),_=T((Math.max(v,q)*pl-.37-j)/(r(l+u,c+p)-j));o[d++%2?"lineTo":"moveTo"](t+(l+Z(m,u,_))*n,e+(c+Z(h,p,_))*n)}}x(o,"#2a24103a",.75)}function gh(o,t,e,n){
let i=ot(e.x,e.y);for(let r=0;r<n*n/150;r++){let s=e.x+2+i()*(n-4),a=e.y+3+i()*(n-4),c=i(),l=Di(t.textureAt(s,a));if(c<l.pebbles){let d=.4+i()*.8;w(o,s+.4,a+.5,
d,"#141c2040"),w(o,s,a,d,"#d6d0bc90")}else i()<l.grass&&yh(o,s,a,c,i)}}function yh(o,t,e,n,i){if(n>.9&&dt(t/60,e/60)>.68)w(o,t,e,.7,n>.95?"#fff6d8c0":"#f5d45cc0");else if(n>
dt(t/45+9,e/45)){o.beginPath();for(let r of[-1,0,1])o.moveTo(t+r*.6,e),o.lineTo(t+r*1.6,e-1.5-i()*1.5);x(o,i()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var Rs=null;function bh(o){
if(!Rs){let t=new ImageData(128,128);for(let n=0;n<t.data.length;n+=4)t.data.fill(Math.random()<.6?0:255,n,n+3),t.data[n+3]=Math.random()*13;let e=nt(128);e.putImageData(
t,0,0),Rs=o.createPattern(e.canvas,"repeat")}o.save(),o.resetTransform(),o.fillStyle=Rs??"transparent",o.fillRect(0,0,o.canvas.width,o.canvas.height),o.restore()}
var Mn={paintGround(o,t,e,n){ph(o,gl(o,t,e,n,3.2)),bh(o),gh(o,t,e,n)},paintScenery(o,t){kn(o,{...t,rolled:0,random:ot(t.x,t.y)})},paintOverview(o,t,e,n){gl(o,t,
O,Math.max(t.width,t.height),n);for(let i of e){let{length:r,width:s}=U(i.traits.body),a=Nt(i.traits.body)?0:s/2;R(o,i,i.heading,()=>y(o,0,0,r,s,g(xn(i.traits),
-.3),a))}}};var Fo=2048,yl=16,Gi={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},wh={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Ui=[{x:1370,y:1030,heading:-2.5,traits:Gi},{x:1350,y:1140,heading:-2.3,
traits:Gi},{x:1465,y:1010,heading:-2.6,traits:Gi}];function vh(){let o=Fo/yl,t=Uint8Array.from({length:o*o},(e,n)=>{let[i,r]=[n%o,Math.floor(n/o)];return Tt(.25,
1,dt((i+r)/24,(r-i)/24+3)*.75+dt(i/8,r/8)*.25)*170});return new me(Fo,Fo,yl,t)}function xh(){let o=ot(3,5);return Array.from({length:900},(t,e)=>{let n={circles:[
{radius:10+o()*9}],height:34},i={look:{shape:e%6?"tree":"rock"},body:n,opaque:{}};return{x:o()*Fo,y:o()*Fo,heading:o()*M,traits:i}}).filter(t=>dt(t.x/170,t.y/170)>
.45&&Ui.every(e=>z(e,t)>80))}function bl(o,t){let e={...wh,...t},n=At(o.canvas,{alpha:!1}),[i,r]=[vh(),xh()],[s,a]=[new ce(Mn,i,r),new Re(i,r)];o.fit(),o.x=o.y=
Fo/2;let c=new ze(s,o),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),m=d.length>0?d:l;for(let u of m===d||m.length===0?Ui:[])for(let p=0;p<260;p+=
4.5)c.trackMarks({...u,...A(u,u.heading,-p,(p/50)**2)});s.draw(n,o,0),a.update(Ui,[],1),a.draw(n);let h=new $e(o.scale,e);for(let[u,p]of Ui.entries()){let v={...p,
traits:m[u%m.length]??Gi},q=_t(v.traits,e).map(j=>({mount:j,bearing:p.heading+(u-1)*.5}));To(n,v),h.draw(n,v,{team:vt,guns:q})}}var kh={...vi,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function wl({battle:o,input:t,
sound:e},{orders:n,builder:i,abilities:r},s){let a=m=>{m&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{i.offer=void 0},l={Mouse2:()=>a(
n.send(t.pointer)),Minimap2:()=>a(n.move(t.pointer)),Minimap0:()=>o.controls.command("beacon",{...o.terrain.nearest(t.pointer)}),KeyG:()=>o.controls.command("be\
acon",{...o.terrain.nearest(t.pointer)}),KeyR:()=>o.controls.command("reload"),KeyX:()=>a(n.stop()),KeyZ:()=>a(n.dismiss()),KeyC:()=>a(n.driveAnother()),KeyV:()=>s.
garage.toggle(),KeyH:()=>s.help.toggle(),Escape:()=>n.select()},d={Mouse0:()=>i.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>i.rotate(-1),WheelDown:()=>i.rotate(
1)};return{held:{...kh,...r.held},actionFor(m){if(r.has(m))return r.actionFor(m,t.pointer);let h=s.garage.shown||i.offer!==void 0?void 0:s.arsenal.actionFor(m);
if(h)return h;let u=/^Digit([1-9])$/.exec(m)?.[1];return u?()=>s.garage.shown?s.garage.choose(+u-1):i.toggle(+u-1):i.offer!==void 0&&m in d?d[m]:m==="Mouse0"&&t.
shift?()=>n.beginDrag(t.pointer):l[m]},release(m){m==="Mouse0"&&n.endDrag(t.pointer)}}}var Mh=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Ki=class{constructor(t){this.sound=t}sound;shot(t,e){let n=Qe(t),i={seconds:(n-1.1)*.13,volume:n*.09},r=Mh.get(t.shape)??[{wave:"noise",hertz:[9e3/n,200],...i},
{wave:"sine",hertz:[520/n,40],...i}];for(let s of r)this.sound.play(s,e)}charging(t,e){let n=220+t*700;this.sound.play({wave:"sine",hertz:[n,n*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let n=T(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+n*1.3,volume:.1+n*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+n*.6,volume:n*.7},e)}engine({wheels:t,hover:e,flight:n},i){n?this.sound.hum("square",11+i/50,.07):e?this.sound.hum("triangle",130+i*
.7,.035):this.sound.hum("sawtooth",t?48+i*.4:30+i*.2,.025+i/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var Bs=o=>new Set(o.trim().split(/\s+/)),Ie={controls:Bs(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:Bs(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:Bs(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var Ph=[..."TBYNUJIKOLP"],Yi=class{constructor(t,e){this.battle=t;this.pieces=e;let{keys:n,commands:i}=t.scene.schema,r=[...(n??[]).map(a=>({name:a})),...(i??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!Ie.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),s=new Set(Ph.filter(a=>r.every(c=>c.letter!==
a)));for(let a of r)a.letter||=[...a.name.toUpperCase(),...s].find(c=>s.delete(c))??"";this.all=r.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:e})=>[e,E(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:e})=>[`Key${e}`,
t]))}has(t){return this.all.some(({letter:e})=>t===`Key${e}`)}actionFor(t,e){let n=this.all.find(({letter:i})=>t===`Key${i}`)?.command;if(n)return()=>{let i=this.
pieces().find(({entity:s})=>s.get("controls.driven")),r=(n.fields??[]).map(s=>[s.name,this.#e(s,i,e)]);this.battle.controls.command(n.name,Object.fromEntries(r),
n.list&&i?[i.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:n})=>String(n[t]?.key)).find(n=>/^[a-z]$/i.test(n))?.toUpperCase()??""}#e({name:t,unit:e,
min:n=0,per:i},r,s){return t==="x"||t==="y"?this.battle.terrain.nearest(s)[t]:e==="turn"?r?(ft(r,s)/M+1)%1*360:0:t==="unit"?r?.entity.id??0:t!=="target"?Math.max(
0,n)/(i||1):this.pieces().find(a=>z(a,s)<C(a.traits.body)+8)?.entity.id??0}};function Ji(o,...t){return t.map(e=>o?.[e]).find(e=>typeof e=="number")}var vl=new WeakMap;function xl(o){let t=vl.get(o);if(t)return t;let e=[...o.slots.keys()].
map(n=>({name:n,component:n.replace(/\..*/,""),field:n.replace(/^[^.]*\./,"")})).filter(({component:n,field:i})=>!Ie.components.has(n)&&!/^(v?[xyz]|heading)$/.test(
i));return vl.set(o,e),e}var kl=o=>xl(o).length>0;function Qi(o,t){let e=xl(t.kind).filter(({name:n})=>t.has(n));return e.map(({name:n,component:i,field:r})=>{let[
s,a]=[t.get(n),t.kind.traits[i]],c=e.every(u=>u.component!==i||u.name===n),l=E(c?i:`${i} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(n)?.field.
unit!=="tick"){let u=Ji(a,r,"max","most","points","capacity"),p=s.toLocaleString("en",{maximumFractionDigits:1});return{component:i,title:l,text:p,share:u?T(s/u):
void 0,idle:s===0}}let d=Math.max(0,o.secondsUntil(s)),m=r.startsWith("ready")?Ji(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:r.startsWith("ready")?"R\
eady":"\u2013";return{component:i,title:l,text:h,share:m?T(1-d/m):void 0,idle:d===0}})}var Ml="#ffe3a0",Pl=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],Xi=class{constructor(t,e){this.seat=t;this.effects=e;let{kinds:n,scenery:i}=t.battle,r=n.
filter(s=>Cl(s)>0||Ol(s)||kl(s));this.#e=new Map(r.map(s=>[s,Cl(s)])),this.#o=i.filter(({kind:s})=>this.#e.has(s)).map(s=>({at:s,kind:s.kind,team:-1})),t.view.on(
"event",s=>Tl(s)&&Sl(s)&&this.#r(s)),t.battle.view.on("event",s=>{Tl(s)&&!Sl(s)&&(this.#n=s)})}seat;effects;#t=new Ce;#e;#o;#n;drawZones(t){for(let{at:e,kind:n,
team:i}of this.#i()){let r=i>=0?pt(this.seat.battle,i):n.traits.look?.color||Ml,s=this.#e.get(n);s&&(w(t,e.x,e.y,s,`${r}22`),at(t,[10,7],()=>x(t,`${r}c0`,1.6))),
Ol(n)&&(w(t,e.x,e.y,6,r),x(t,g(r,-.7),1.2),ht(t,E(n.name),{x:e.x,y:e.y-11},g(r,.5)))}}drawWords(t,e){this.#n&&this.#r(this.#n),this.#n=void 0;for(let{at:n,kind:i,
entity:r}of this.#i())if(!(!r||r.get("controls.driven")))for(let[s,{title:a,text:c}]of Qi(this.seat.view,r).filter(({idle:l})=>!l).entries())ht(t,`${a} ${c}`,{x:n.
x,y:n.y+C(i.traits.body)+12+s*11},"#dfe7ee");this.#t.draw(t,e)}#i(){let{battle:t,view:e,camera:n}=this.seat,i=[...e.entities.values()].flatMap(r=>{let s=this.#e.
has(r.kind)&&Yo(e,r,t.terrain);return s?[{at:s,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#o,...i].filter(({at:r,kind:s})=>n.shows(r,60+(this.#e.get(
s)??0)))}#r({name:t,values:{x:e,y:n,radius:i=36,...r}}){let{battle:s,sound:a}=this.seat,c=[...t].reduce((p,v)=>Pt(p*2**24,v.charCodeAt(0)),0),[l=Ml,d]=[Pl[Math.
floor(c*Pl.length)],260+c*420],m=Object.entries(r).map(([p,v])=>p==="seat"&&v>=0?gt(s,v):p==="team"&&v>=0?Zt(s,v):`${E(p).toLowerCase()} ${Math.round(v)}`),h=[E(
t),...m].join(" \xB7 "),u=e===void 0||n===void 0?void 0:{x:e,y:n};if(a.play({wave:"triangle",hertz:[d*1.5,d],seconds:.2,volume:.25},u),!u){Rt(h);return}for(let p of[
1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,i*p]});this.effects.burst(u,10,i*4,{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,
h,l)}},Tl=({name:o})=>!Ie.events.has(o),Sl=({values:o})=>"x"in o&&"y"in o;function Ol({traits:o,placedBy:t}){return!o.body&&!o.shot&&(t?!Ie.components.has(t):!!o.
look)}function Cl({traits:o}){let t=o.controls?[]:Object.entries(o).filter(([e])=>!Ie.components.has(e));return Math.max(0,...t.map(([,e])=>Ji(e,"radius","reach")??
0))}var El=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],Ls=st(15),Zi=class{constructor(t,e,n,i){this.battle=t;this.view=e;this.scenery=n;this.pieces=i;t.view.on("event",({name:r})=>{r==="placed"&&(this.
offer=void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.
offers??[]}get full(){let{purse:t}=this,e=t?.kind.traits.builder;return!e?.replace&&(t?.get("builder.standing")??0)>=(e?.limit??0)}get reach(){return this.purse?.
kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},n]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];return this.pieces().filter(({entity:i})=>n?
i.team===t:i.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*Ls}siteAt(t){let e=this.battle.catalog[this.
offers[this.offer??-1]?.kind??""],n=this.pieces().find(({entity:r})=>r.get("controls.driven")),i=Math.round((n?ft(n,t):0)/Ls)*Ls+this.#t;return e&&{...this.battle.
terrain.nearest(t),heading:i,traits:e}}refusalOf(t){let{purse:e,reach:n}=this,[{width:i,height:r},s]=[this.battle.terrain,C(t.traits.body)],a=c=>!c.traits.flight&&
Wa(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":this.full?"No more may stand":Math.min(t.x,t.y,i-t.x,r-t.y)<s?
"Too near the edge":n>0&&this.anchors.every(c=>z(c,t)>n)?"Out of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){
let[e,n]=[this.siteAt(t),this.offer];if(!e||n===void 0)return;let i=(Math.round(e.heading/M*360)%360+360)%360;this.battle.controls.command("place",{offer:n,x:e.
x,y:e.y,heading:i})}};var Th=["free","moving","attacking","holding"],Tn=o=>Th[o.get("orders.task")],ql=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[Pn,Sh]=["#8cf09a","#ff6a4d"],tr=8,Oh=60,er=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,n=t.filter(({entity:i})=>!i.get("controls.driven"));return[e,n].find(i=>i.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let n=(s,a,c)=>c>=Math.min(s,a)-tr&&c<=Math.max(s,a)+tr,i=this.own.filter(({x:s,y:a})=>n(e.x,t.x,s)&&n(e.
y,t.y,a)),r=z(e,t)<tr?Al(t,this.own).slice(0,1):i;this.select(...r.map(({entity:s})=>s))}send(t){let e=this.pieces().filter(({entity:i,traits:r})=>r.health&&i.team>=
0&&i.team!==this.battle.team),[n]=Al(t,e);return n?this.#o("attack",{target:n.entity.id}):this.move(t)}move(t){let{x:e,y:n}=this.battle.terrain.nearest(t);return this.#o(
"move",{x:e,y:n})}stop(){return this.#o("stop")}dismiss(){return this.#o("dismiss")}driveAnother(){let{own:t,selected:e}=this,n=t.findIndex(({entity:r})=>r.get(
"controls.driven")),i=e.find(r=>r!==t[n])??t[(n+1)%t.length];return this.select(),i!==void 0&&this.battle.controls.command("drive",{unit:i.entity.id})}draw(t,e){
for(let r of this.own){let{entity:s,traits:a}=r,c=C(a.body)+5;this.#t.has(s)?D(t,r,c,Pn,1.8):s.get("controls.driven")||at(t,[3,4],()=>D(t,r,c,Pn,1.1));let l=Tn(
s);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===s.get("orders.target")),m=d??{x:s.get("orders.x"),y:s.get(
"orders.y")},h=l==="moving"?Pn:Sh;I(t,.6,()=>at(t,[6,5],()=>F(t,r,m,h,1.2))),D(t,m,d?C(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:n,y:i}=this.#e;y(t,(n+
e.x)/2,(i+e.y)/2,Math.abs(e.x-n),Math.abs(e.y-i),`${Pn}24`),x(t,Pn,1)}#o(t,e={}){let n=this.addressed.slice(0,Oh).map(({entity:i})=>i.id);return n.length>0&&this.
battle.controls.command(t,e,n)}};function Al(o,t){return t.filter(e=>z(o,e)<C(e.traits.body)+tr).sort((e,n)=>z(o,e)-z(o,n))}function or(o,t){let e=n=>n<0?"#e6e2d4":pt(o,n);return t.having("capture_point.x").map(n=>{let i=s=>n.get(`capture_point.${s}`),r=i("progress")*o.scene.tick_ms/
1e3;return{x:i("x"),y:i("y"),radius:i("radius"),holder:i("holder"),color:e(i("holder")),takerColor:e(i("taker")),progress:T(r/(n.kind.traits.capture_point?.takes??
1))}})}var zl=.25,nr=(o,{index:t})=>o.get(`weapons.${t}.shots`),ir=class{constructor(t,e){this.battle=t;e.on("create",n=>{n.has("body.x")&&this.all.push(this.#t(n))}),
e.on("tick",()=>e.cut&&this.#e()),e.on("remove",n=>{let i=this.all.find(r=>r.entity===n);i&&(n.remembered||this.fading.set(i,1),this.all=this.all.filter(r=>r!==
i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}move(t){for(let[e,n]of this.fading)n>t/zl?this.fading.
set(e,n-t/zl):this.fading.delete(e);for(let e of this.all){let{entity:n}=e,i=It(n),[r,s]=[i.x-e.x,i.y-e.y],a=(c,l)=>t>0?Z(c,l/t,St(8,t)):c;e.velocity={x:a(e.velocity.
x,r),y:a(e.velocity.y,s)},e.driven+=e.traits.hover?t*40:r*Math.cos(i.heading)+s*Math.sin(i.heading),e.unprinted+=z(e,i)+Math.abs(ke(e.heading,i.heading))*10,n.remembered||
(e.age+=t);for(let c of e.guns)c.bearing=st(n.get(`weapons.${c.mount.index}.bearing`));e.team=n.team<0?void 0:pt(this.battle,n.team),Object.assign(e,i)}}#t(t){let e=_t(
t.kind.traits,this.battle.catalog).map(i=>({mount:i,bearing:0,recoil:0,charged:0,shots:nr(t,i)})),n={velocity:O,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};
return{...It(t),...n,entity:t,guns:e,team:void 0,health:qt(t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,It(t.entity),{health:qt(t.entity)});
for(let e of t.guns)e.shots=nr(t.entity,e.mount)}}};var Rl=4.5,Bl=.1,rr=class{constructor(t,e,n,i){this.camera=t;this.effects=e;this.beams=n;this.sounds=i}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,n){
let{entity:i,traits:r}=t,s=qt(i),a=!i.remembered&&!this.#t.delete(t);i.remembered&&this.#t.add(t),t.unhurt=a&&s<t.health?0:t.unhurt+n,t.health=s;for(let d of t.
guns){let m=nr(i,d.mount);d.recoil*=1-St(9,n),a&&m!==d.shots&&this.#o(t,d,e),d.shots=m,this.#e(t,d,n)}if(!a||!t.team)return;let c=d=>Math.random()<n*d,l=z(O,t.velocity);
s<.4&&c(9)&&this.effects.smoulder(A(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=Rl&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,C(r.body)*.8),t.unprinted%=Rl,e&&this.sounds.engine(r,l)}show({name:t,values:e},n){let{effects:i,sounds:r,camera:s}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:m=0,
amount:h=0}=e,u={x:a,y:c},p=v=>{r.blast(v,u),s.shake(v/12*(1-z(u,n)/350))};switch(t){case"impact":l>0?i.explosion(u,Math.max(14,l*.8)):i.ricochet(u,m>0),p(l);break;case"\
destroyed":i.wreck(u,T(d,14,60)),p(T(d,14,60)*2);break;case"collected":i.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":i.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":s.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,e,n){let{index:i,weapon:r}=e.mount,s=e.charged;e.charged=
t.entity.get(`weapons.${i}.charging`)&&!t.entity.remembered?s+n:0,Math.floor(e.charged/Bl)>Math.floor(s/Bl)&&e.charged<r.charge&&this.sounds.charging(e.charged/
r.charge,t)}#o(t,e,n){let{mount:i,bearing:r}=e,{barrel:s,barrels:a,spacing:c}=i.weapon,[l,d]=[Qe(i),de(t,i)],m=(e.shots%a-(a-1)/2)*c,h=A(d,r,s,m);e.recoil=l*1.2,
Bo(i.ammunition)?this.beams.fire(d,r,i):i.shape==="launcher"?this.effects.backblast(A(d,r,-s/2,m),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(i,h),n&&this.
camera.shake(l-1.3)}};var Ch=.4,Eh=220,Ah=250,sr=class{constructor(t,e,n){this.effects=n;this.#n=Je(Object.values(t.catalog).find(Bo)??{}),e.on("event",({name:i,values:{x:r=0,y:s=0,heading:a=0,
damage:c=0}})=>{i==="beam"&&this.#e.push({x:r,y:s,heading:st(a),might:T(c/Ah)})})}effects;#t=[];#e=[];#o=[];#n;fire(t,e,n){this.#t.push({...t,heading:e,mount:n})}update(t){
this.#o=this.#o.filter(e=>(e.age+=t/Ch,e.age<1));for(let e of this.#e.splice(0)){let n=this.#t.findIndex(c=>qh(c,e)),[i]=n<0?[]:this.#t.splice(n,1),r=i?Math.min(
i.mount.weapon.barrel,z(i,e)):-Eh,[s,a]=[A(i??e,e.heading,r),i?.mount.color??this.#n];this.#o.push({from:s,to:e,ends:[i?1:0,1],color:a,might:e.might,age:0}),this.
effects.sear(e,a,e.might)}for(let{heading:e,mount:n,...i}of this.#t.splice(0)){let[r,s]=[A(i,e,n.weapon.barrel),A(i,e,n.weapon.range)];this.#o.push({from:r,to:s,
ends:[1,0],color:n.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:n,ends:i,color:r,might:s,age:a}of this.#o)for(let[c,l,d]of[[r,4.5,
.25],[r,2,.8],["#ffffff",.8,1]]){let m=t.createLinearGradient(e.x,e.y,n.x,n.y);for(let[h,u]of i.entries())m.addColorStop(h,u?c:`${c}00`);t.strokeStyle=m,t.globalAlpha=
d*(1-a),t.lineWidth=l*(1+s*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(n.x,n.y),t.stroke()}t.restore()}};function qh(o,t){let e=z(o,t);return e<30||Math.
abs(ke(ft(o,t),t.heading))<.05+20/e}var zh="#a9bfd690",ar=class{constructor(t,e,n){this.battle=t;this.camera=e;this.units=n}battle;camera;units;#t;drawGrounded(t){let e=this.#i().filter(({traits:r})=>!r.
flight);for(let r of e)r.entity.remembered||To(t,r);let{own:n,fading:i}=this.units;n&&D(t,n,C(n.traits.body)+4,"#ffffff50",1);for(let[r,s]of i)I(t,s,()=>this.#o.
draw(t,r,r));for(let r of e)this.#e(t,r);for(let r of this.#n()){let s=De(r.traits),a={x:r.x+s*Ae.x,y:r.y+s*Ae.y};this.#o.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let e of this.#n())this.#e(t,e)}drawPlan(t,e,n){let i=_t(e.traits,this.battle.catalog).map(r=>({mount:r,bearing:e.heading}));I(t,.85,()=>this.#o.draw(t,e,{team:vt,
guns:i,tint:n}))}drawLabels(t){let{battle:e}=this;for(let{entity:n,x:i,y:r,health:s,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#i()){if(n.remembered||n.team<0&&
a>1.5)continue;let d=C(c.body),[m,h]=[r-d-8,T(d*1.3,28,70)],u=!c.orders&&n.team>=0;if(c.health&&!(u&&s===1)&&(y(t,i,m,h+2,4.4,"#0b1018d0",2),y(t,i-h/2*(1-s),m,h*
s,2.4,l,1)),n.seat<0||c.controls?.escort)continue;let p=e.roster.has(n.seat)?"#ffffff":g(l,.45);ht(t,gt(e,n.seat),{x:i,y:m-5},p,90)}}#e(t,e){e.entity.remembered?
I(t,.55,()=>this.#o.draw(t,e,{...e,tint:zh})):this.#o.draw(t,e,{...e,flash:T(.4-e.unhurt*5)});for(let{mount:n,bearing:i,charged:r}of e.guns){if(r===0)continue;let s=A(
de(e,n),i,n.weapon.barrel),a=3+T(r/n.weapon.charge)*8;Q(t,s,a*H(1.2,1.5),n.color),Q(t,s,a*.6,"#ffffff")}}get#o(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new $e(t,this.battle.catalog)}),this.#t.sprites}#n(){return this.#i().filter(({traits:t})=>t.flight)}#i(){return this.units.all.filter(
t=>this.camera.shows(t,C(t.traits.body)+48))}};var Ll=3,Rh=16,Bh=24;function $l(o,t,{mount:e,bearing:n},i,r){let{weapon:s,ammunition:a}=e,c={...de(t,e),z:Ge(t,o)},l=T(z(c,i),Rh,s.range),d=A(c,n,l),m=s.high_arc?
void 0:r.find($t=>$h(d,$t,l,e)),h=m?Ge(m,o)-ie(m.traits.body)/2:o.heightAt(d.x,d.y)+s.aim_above,{speed:u=1,gravity:p=0}=a.projectile??{},v=Lh(u,p,l,h-c.z,s.high_arc),
q=T(v,-st(s.depression),st(s.elevation)),j=($t,{x:_e,y:Ho})=>a.missile?o.heightAt(_e,Ho)+a.missile.altitude:c.z+$t*Math.tan(q)-p*($t/(u*Math.cos(q)))**2/2,_=a.projectile?
s.range*3:s.range*(a.missile?1:Math.cos(q)),oe=r.filter($t=>Math.abs(A(O,-n,$t.x-c.x,$t.y-c.y).y)<C($t.traits.body)),be=[c],[we,Dr]=[c,void 0];for(let $t=Ll;$t<=
_&&!Dr;$t+=Ll){let _e=A(c,n,$t),Ho={..._e,z:j($t,_e)},aa=o.heightAt(_e.x,_e.y);if(we={..._e,z:Math.max(Ho.z,aa)},be.push(we),Dr=oe.find(Nd=>Fh(Nd,Ho,o)),Ho.z<=aa)
break}return{path:be,end:we,laidOn:d,scatter:s.scatter*l/s.range,struck:Dr}}function Lh(o,t,e,n,i){if(t===0)return Math.atan2(n,e);let r=Math.sqrt(Math.max(0,o**
4-t*(t*e*e+2*n*o*o)));return Math.atan2(o*o+(i?r:-r),t*e)}function $h(o,t,e,{ammunition:n}){if(!t.course)return!1;let i=e/(n.projectile?.speed??n.missile?.speed??
Number.POSITIVE_INFINITY),r=A(O,-ft(O,t.course),o.x-t.x,o.y-t.y),s=r.x-T(r.x,0,z(O,t.course)*i);return Math.hypot(s,r.y)-C(t.traits.body)<Bh}function Fh(o,t,e){
if(!Pe(o,t))return!1;let n=Ge(o,e)-t.z;return n>=0&&(De(o.traits)===0||n<=ie(o.traits.body))}var jh=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Ih=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Fl=({kind:o})=>T(
1.2+(o.traits.explodes?.radius??0)/50,1,2.6);function $s({x:o,y:t,z:e},n){return{x:o,y:t-(e-n.heightAt(o,t))*.4}}var cr=class{constructor(t,e,n){this.battle=t;this.
view=e;this.effects=n;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:i}})=>i?.high_arc?i.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let n of this.
view.having("projectile.x"))this.#e(t,n,e);for(let n of this.view.having("missile.x")){let i={x:n.get("missile.x"),y:n.get("missile.y")};jl(t,i,n.get("missile.l\
ift"),2.4),this.#n(t,n,i,st(n.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,n){let[{view:i},{terrain:r},{traits:s,name:a}]=[this,this.battle,e.kind],c=Yt(i,
e),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),m=p=>d?$s(p,r):p,h=m(c);if(jl(t,c,d?0:l,Fl(e)+.6),d&&this.#o(t,e),s.look?.shape==="missile"){this.#n(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),n);return}let u=Fl(e)*(1+Math.min(l,400)/400);s.explodes&&Math.random()<n*40&&this.effects.shellSmoke(
h,u);for(let{seconds:p,opacity:v,width:q}of jh)t.globalAlpha=v,F(t,m(Yt(i,e,p)),h,Je(s),u*q);t.globalAlpha=.45,Q(t,h,u*4,Je(s)),t.globalAlpha=1,w(t,h.x,h.y,u*.75,
"#fffbe8")}#o(t,e){let n=e.kind.traits.explodes?.radius??10,i=ts(this.view,e,this.battle.terrain);i&&I(t,1.2-i.seconds*.6,()=>{w(t,i.x,i.y,n*T(1-i.seconds/1.6),
"#ff5a3028"),D(t,i,n,"#ff6a4db0",1.2)})}#n(t,e,n,i,r){let{missile:s,projectile:a}=e.kind.traits,c=Math.min(40,(s?.speed??a?.speed??0)*r);for(let l=H(0,11);l<c;l+=
11)this.effects.exhaust(A(n,i,-7-l));F(t,n,A(n,i,-H(11,17)),"#ffb338",2.4),I(t,.7,()=>Q(t,A(n,i,-7),8,Je(e.kind.traits))),R(t,n,i,()=>{K(t,wt(6,3,Ih),"#eef0ec"),
x(t,"#0d1218",.6)})}};function jl(o,t,e,n){w(o,t.x+e*Ae.x,t.y+e*Ae.y,n,qe)}var Il=1,Nl=.22,[Nh,Fs,_h]=["#ffffffe0","#ffc857","#ff6a4d"],lr=class{constructor(t,e,n){this.battle=t;this.view=e;this.scenery=n;e.on("event",({name:i})=>{i===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=Nl;traverse(t,e,n){this.#e+=n;for(let i of t.guns){let{facing:r,arc:s,weapon:a}=i.mount,[c,l]=[st(a.traverse),
t.heading+r],[d,m]=[this.#t.get(i)??i.bearing,ft(de(t,i.mount),e)],h=v=>T(ke(l,v),-s/2,s/2),u=s<M?h(m)-h(d):ke(d,m),p=l+h(d)+T(u,-c*n,c*n);i.bearing+=T(ke(i.bearing,
p),-c*Il,c*Il),this.#t.set(i,i.bearing)}}draw(t,e,n,i){let[r]=e.guns;if(!r)return;let s=i.flatMap(_=>_===e?[]:[this.#o(_)]),a=[...this.scenery,...s],c=$l(this.battle.
terrain,e,r,n,a),{end:l,laidOn:d,struck:m}=c,u=z(e,l)<z(e,d)-14&&!m?.hostile,p=m?.hostile?_h:Nh;this.#n(t,c,r);let{explodes:v}=r.mount.ammunition;v&&(w(t,l.x,l.
y,v.radius,"#ffffff12"),x(t,"#ffffff48",.8)),u?_l(t,l,0,5,Fs):w(t,l.x,l.y,2,p);let q=Hi(this.view,e.entity,r.mount),j=Math.max(9,c.scatter);I(t,u?.5:1,()=>Hh(t,
d,j,q,p,r.mount.color)),this.#e<Nl&&_l(t,d,j*.6,j+4,"#ffffff")}#o(t){let{x:e,y:n,heading:i,traits:r,entity:s,velocity:a}=t,c=s.team>=0&&s.team!==this.battle.team;
return{x:e,y:n,heading:i,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#n(t,{path:e},{mount:n}){let{barrel:i,high_arc:r}=n.weapon;t.beginPath();for(let s of r?
e:e.slice(Math.ceil(i/3)+2)){let{x:a,y:c}=r?$s(s,this.battle.terrain):s;t.lineTo(a,c)}at(t,[2,7],()=>x(t,"#ffffff90",1.2))}};function Hh(o,t,e,n,i,r){let{state:s,
progress:a}=n;D(o,t,e,"#0b101860",3),s==="charging"?D(o,t,e,a<1?r:"#ffffff",2+a*1.5,a):D(o,t,e,s==="reloading"?Fs:i,1.4,a),s==="reloading"&&ht(o,"Reloading",{x:t.
x,y:t.y+e+12},Fs)}function _l(o,t,e,n,i){for(let[r,s]of[["#0b101890",3.4],[i,1.8]])for(let a=M/8;a<M;a+=M/4)F(o,A(t,a,e),A(t,a,n),r,s)}function Hl(o,t,e){let{radius:n,color:i,takerColor:r,progress:s}=t;w(o,t.x,t.y,n,`${i}1c`),at(o,[10,7],()=>x(o,`${i}c0`,1.6)),s>0&&D(o,t,n-5,r,4,s),R(o,t,0,()=>{
F(o,O,{x:14,y:12},qe,2),w(o,0,0,4,"#9a9d98"),x(o,N,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));K(o,[...a(-30),...a(-18).reverse()],i),x(
o,N,.8),F(o,O,{x:0,y:-31},N,1.8)})}function Wl(o,t,e){for(let n of t.having("pickup.x")){let i={x:n.get("pickup.x"),y:n.get("pickup.y")},{shape:r,color:s}=n.kind.
traits.look??{},a=s||"#3fc463";I(o,.45+Math.sin(e*4)*.15,()=>Q(o,i,22,a)),R(o,i,Math.sin(e*2)*.15,()=>{y(o,0,0,16,14,"#f2f4ee",2.5),x(o,N,.9),y(o,0,0,10,3.4,a),
r==="repair_kit"&&y(o,0,0,3.4,10,a)})}}var Wh=.07,dr=class{constructor(t,e){this.seat=t;let{battle:n,view:i,camera:r,sound:s}=t,{terrain:a}=n,c=n.scenery.map(uo);this.#e=n,this.#o=i,this.units=new ir(
n,i),this.orders=new er(n,()=>this.units.all),this.builder=new Zi(n,i,c,()=>this.units.all),this.#n=At(r.canvas,{alpha:!1}),this.#i=new ce(Mn,a,c),this.#r=new Re(
a,c),this.#s=new Oo(n.scene.map,i),this.#a=new ze(this.#i,r),this.abilities=new Yi(n,()=>this.units.all),this.#t=new Xi(t,this.#a),this.#c=new Co(i),this.#l=new sr(
n,i,this.#a),this.#d=new cr(n,i,this.#a),this.#m=new rr(r,this.#a,this.#l,e),this.#f=new ar(n,r,this.units),this.#h=new lr(n,i,c),this.#p=new Eo(b("minimap"),Mn,
a,c),this.#u=new Ao(n),i.on("event",l=>{if(this.#m.show(l,this.#u.at),l.name!=="beacon")return;let{seat:d=-1,x:m=0,y:h=0}=l.values;this.#c.light(d,{x:m,y:h}),s.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#o;#n;#i;#r;#s;#a;#c;#l;#d;#m;#f;#h;#p;#u;#y=0;#b=0;update(t){let{camera:e,sound:n,input:i}=this.seat;
this.#y+=t,this.units.move(t);let{own:r,all:s}=this.units;this.#u.update(r,s),n.listener=this.#u.at;let a=T((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);e.lead(
this.#u.at,i.pointer,a,this.#e.terrain,t),r&&this.#g(r)&&this.#h.traverse(r,i.pointer,t),this.#a.particles.update(t);for(let l of s)this.#m.animate(l,l===r,t);this.#l.
update(t);let c=s.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);ut(this.#e)||this.#r.update(c,s,t),this.#c.update(t)}draw(t){let[{camera:e,input:n},
{own:i,all:r},s]=[this.seat,this.units,this.#n],a=or(this.#e,this.#o);this.#i.draw(s,e,t),this.#r.draw(s);for(let l of a)e.shows(l,l.radius)&&Hl(s,l,this.#y);this.#t.
drawZones(s),this.#c.draw(s),Wl(s,this.#o,this.#y),this.orders.draw(s,n.pointer),this.#f.drawGrounded(s),this.#a.particles.draw(s),this.#d.draw(s,t),this.#l.draw(
s),this.#f.drawAloft(s),this.#f.drawLabels(s),this.#t.drawWords(s,t);let c=r.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!ut(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(s,e,c),this.builder.offer!==void 0?this.#w(s,n.pointer):i&&this.#g(i)&&!n.shift&&this.#h.draw(s,i,n.pointer,r),!(this.#y<this.#b)&&(this.#b=
this.#y+Wh,this.#p.draw({crowds:this.#e.view.crowds,camera:e,fog:this.#r,chart:this.#s,signals:this.#c,pieces:r,own:i,outposts:a}))}#g(t){return this.#e.watched?
!1:Tn(t.entity)==="free"||this.seat.input.held.some(e=>e!=="scoreboard")}#w(t,e){let{builder:n}=this,i=n.siteAt(e);if(!i)return;t.beginPath();for(let{x:a,y:c}of n.
anchors)t.moveTo(a+n.reach,c),t.arc(a,c,n.reach,0,M);t.fillStyle="#9fdcff24",t.fill();let r=n.refusalOf(i),s=_t(i.traits,this.#e.catalog)[0]?.weapon.range??i.traits.
sight?.range;s&&at(t,[8,8],()=>D(t,i,s,"#ffffff80",1.2)),this.#f.drawPlan(t,i,r?"#ff4a30a0":"#8cf09a60"),ht(t,r,{x:i.x,y:i.y+C(i.traits.body)+14},"#ffb4a4")}};var Vl={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},Dl=o=>Object.keys(Vl).find(t=>o[t]);function Vh({weapon:o,ammunition:t}){return o.charge?"hold to charge, release to fire":o.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":o.burst>1?`${o.burst} shots at a time`:Bo(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function Dh({weapon:o,ammunition:{shot:t,explodes:e}}){let[n,i]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(o.charge?i:(n+i)/2)+(e?.damage??0),s=Math.ceil(o.magazine/
o.burst);return r*o.magazine/(s*o.charge+(s-1)*o.cooldown+o.reload||1)}function mr(o,t){let e=t[o]??{},n=_t(e,t);return{Armour:e.health?.points??0,Speed:e[Dl(e)??
"tracks"]?.speed??0,Range:n[0]?.weapon.range??0,Firepower:n.reduce((i,r)=>i+Dh(r),0)}}function fr(o,t,e){let n=e[o]??{},i=t.map(a=>mr(a,e)),r=Dl(n),s=_t(n,e).map(
a=>` ${E(a.name)}: ${Vh(a)}.`);return fo(mr(o,e),i,r?Vl[r]:"",...s)}var hr=class{constructor(t,e,n){this.battle=t;this.view=e;this.abilities=n}battle;view;abilities;element=f("div","vitals gauges panel");#t=[];update(){let e=[...this.
view.entities.values()].filter(n=>this.#e(n)).flatMap(n=>Qi(this.view,n));this.element.hidden=e.length===0,e.length!==this.#t.length&&(this.#t=e.map(()=>[f("spa\
n","caption"),f("b",""),f("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[n,[i,r,s]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=e[n]??{},m=this.abilities.all.find(({name:h})=>h===a)?.letter;S(i,m?`${c} (${m})`:c),S(r,l),et(s,d??0),s.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function ur(o,t,e,n){let i=L("card",n,f("kbd","",o<9?String(o+1):""),t,E(e));return i.dataset.kind=e,i}var pr=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=f("div","garage panel");#t=[];#e=f("div","");#o;#n=!1;get shown(){
return!this.element.hidden}toggle(){this.#n=!this.#n}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#n=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,n=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=n.length<2||!(this.#n||t),!this.shown)return;this.#t.length===0&&(this.#t=n.map((s,a)=>ur(
a,Lo(s,e),s,()=>this.choose(a))),this.element.append(f("span","caption","Your next vehicle"),f("div","cards",...this.#t),this.#e));let i=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[s,a]of this.#t.entries())a.hidden=!!(i>>s&1);let r=n.indexOf(this.chosen??"");if(r!==this.#o){this.#o=r;for(let[
s,a]of this.#t.entries())a.ariaPressed=String(s===r);this.#e.replaceChildren(this.chosen?fr(this.chosen,n,e):"")}}};var gr=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=f("div","shop panel");#t=f("b","");#e=f("span","");#o=[];update(t){let{purse:e,
offers:n,offer:i,full:r}=this.builder;if(this.element.hidden=!t||n.length===0,!e||this.element.hidden)return;this.#o.length===0&&this.#n();let[s,a]=[e.get("buil\
der.funds"),e.get("builder.standing")],c=e.kind.traits.builder?.limit??0;S(this.#t,String(s)),S(this.#e,`${a} of ${c} built`);for(let[l,d]of this.#o.entries())d.
ariaPressed!==String(l===i)&&(d.ariaPressed=String(l===i)),d.classList.toggle("dear",s<(n[l]?.cost??0)||r)}#n(){this.#o=this.builder.offers.map(({kind:e,cost:n},i)=>{
let r=ur(i,Lo(e,this.battle.catalog),e,()=>this.builder.toggle(i));return r.append(f("b","cost",String(n))),r});let t=f("div","purse",f("span","caption","Funds"),
this.#t,this.#e);this.element.append(t,f("div","cards",...this.#o))}};var yr=class{constructor(t){this.orders=t}orders;element=f("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,n=t.some(({entity:i})=>!i.get("contro\
ls.driven"))?t:[];(n.length!==this.#t.length||n.some((i,r)=>i!==this.#t[r]?.piece))&&this.#e(n);for(let{piece:i,row:r,task:s,bar:a}of this.#t){let[c,l]=[Tn(i.entity),
i.entity.get("controls.driven")];S(s,c!=="free"?c??"":l?"you":"on its own"),et(a,qt(i.entity)),r.classList.toggle("selected",e.includes(i))}}#e(t){this.#t=t.map(
e=>{let[n,i]=[f("span",""),f("div","bar")],r=L("panel",()=>this.orders.select(e.entity),E(e.entity.kind.name),n,i);return{piece:e,row:r,task:n,bar:i}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var Gl=({units:o})=>o.own?.guns[0]?.mount.weapon.charge,br=o=>(t,{kinds:e})=>e.some(({traits:n})=>n.controls&&n[o]),[js,Ul,Kl,Gh]=[br("walker"),br("weapons"),br(
"arsenal"),br("orders")],wr=({orders:o})=>o.own.length>1,Xe=({builder:o})=>o.offer!==void 0,Uh=[["W A S D","drive",(...o)=>!js(...o)],["W A S D","walk",js],["Q \
E","slide sideways",({units:o})=>o.own?.traits.hover?.strafe],["Space","brake",(...o)=>!js(...o)],["Click","fire",(o,t)=>(Ul(o,t)||Kl(o,t))&&!Gl(o)&&!Xe(o)],["D\
igits, wheel","choose a weapon",Kl],["Hold click","charge, release to fire",o=>Gl(o)&&!Xe(o)],["F","second weapon",({units:o})=>o.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",Ul],["Right click","order: move or attack",(o,t)=>Gh(o,t)&&!Xe(o)],["X","order: stop",wr],["Z","order: as you were",wr],["S\
hift drag","select units",wr],["C","drive another unit",wr],["Digits","build",o=>o.builder.offers.length>0&&!Xe(o)],["Click","place",Xe],["Wheel","turn it",Xe],
["Esc","put it back",Xe],["V","change vehicle",(o,{kinds:t})=>t.some(({traits:e})=>(e.spawner?.units.length??0)>1)],["G","beacon",(o,{kinds:t})=>t.some(({traits:e})=>e.
beacon)]];function Yl(o,t){let{abilities:e}=t;return[...Uh.filter(([i,,r])=>!e.has(`Key${i}`)&&(!r||r(t,o))).map(([i,r])=>[i,r]),...e.tips]}var Jl=()=>({name:f("span","caption"),value:f("b",""),bar:f("div","bar")}),vr=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:n,values:{slot:i=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[n];r&&this.#e[i]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=f("div","vitals pan\
el");#t=Jl();#e=[];#o;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#o&&this.#n(t),S(this.#t.value,String(t.entity.get(
"health.points"))),et(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:n,value:i,bar:r}of this.#e){let{ammo:s,state:a,
progress:c}=Hi(this.view,t.entity,e),{magazine:l,burst:d}=e.weapon,m=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,S(n,m?a:`${E(e.name)}${e.trigger==="alt_fire"?" (F)":""}`),S(i,`${Math.ceil(s/d)} / ${Math.ceil(l/d)}`),et(r,m?c:s/l)}}}#n(t){this.#o=
t,this.#e=t.guns.map(({mount:e})=>({...Jl(),mount:e})),S(this.#t.name,E(t.entity.kind.name));for(let{mount:e,value:n,bar:i}of this.#e)n.className="ammo",i.style.
setProperty("--rounds",String(Math.ceil(e.weapon.magazine/e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:n,bar:i})=>[
e,n,i]))}};var xr=class{constructor({battle:t,view:e,panels:n},i,r){this.stage=i;this.garage=new pr(t,e),this.help=new Oe(()=>Yl(t,i)),this.arsenal=new qo(t,e),this.#t=new Ro(
t,e),this.#e=new hr(t,e,i.abilities),this.#o=new vr(e,r),this.#n=new yr(i.orders),this.#i=new gr(t,i.builder);let s=[this.#t.element,this.#e.element,this.#n.element,
this.#r],a=f("div","corner",...s,this.#o.element);jt(t)&&n.append(this.help.element,a,this.arsenal.element,this.#i.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#o;#n;#i;#r=f(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#o.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#n.update(),this.#i.update(!this.garage.shown);let{chosen:e}=this.garage;this.#r.hidden=!t||!e||[t,...this.stage.orders.own].some(
({entity:n})=>n.kind.name===e),S(this.#r,`Next: ${E(e??"")}`)}};var Is={drawBackdrop:bl,portraitOf:Lo,factsOf:fr,measuresOf:mr,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(o){let t=new Ki(o.sound),e=new dr(o,t),n=new xr(o,e,t);return{bindings:wl(
o,e,n),frame(i){e.update(i),e.draw(i),n.update()}}}};var Kh=new Map([["tanks",Is],["goblins",jc],["cards",fc]]),te=(o="")=>Kh.get(o)??Is;var Ql=860,Yh=170,Jh=matchMedia("(prefers-reduced-motion: reduce)"),kr=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;subject;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],n=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[i,r]=[Math.
ceil(t*n),Math.ceil(e*n)];(i!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:i,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(i*r)/Ql*this.zoom*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-e,bottom:this.y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,e,n,i,r){let{left:s,top:a}=this.bounds,c=(l,d,m)=>{let h=Math.min(m/2,this[l]-d-Yh);return T(this.subject?.[l]??t[l]+(e[l]-this[l])*n,h,m-h)};this.#o(
{x:c("x",s,i.width),y:c("y",a,i.height)},r)}#o(t,e){let n=z(this,t)>Ql?1:St(7,e);this.x=Z(this.x,t.x,n),this.y=Z(this.y,t.y,n),this.#t*=1-St(9,e),this.#e={x:H(-1,
1)*this.#t,y:H(-1,1)*this.#t}}shake(t){Jh.matches||(this.#t=T(t,this.#t,6))}shows(t,e=0){let{left:n,right:i,top:r,bottom:s}=this.bounds;return t.x>n-e&&t.x<i+e&&
t.y>r-e&&t.y<s+e}toMap(t){let{left:e,right:n,top:i,bottom:r}=this.bounds;return{x:Z(e,n,t.x/innerWidth),y:Z(i,r,t.y/innerHeight)}}frame(t){let{x:e,y:n}=this.origin;
t.setTransform(this.scale,0,0,this.scale,e,n)}};var tt=new kr(b("field")),Xl;function Sn(o=Xl){if(Xl=o,b("title").hidden&&b("hub").hidden)return;let t=te(o?.name??La());tt.zoom=t.zoom??1,t.drawBackdrop(tt,o?.
kinds??{})}addEventListener("resize",()=>Sn());var Qh=100,jo=class{constructor(t,e){this.client=t;this.list=e;e.replaceChildren()}client;list;hear({channel:t,from:e,text:n}){let i=e.id===this.client.welcome?.
player.id,r=t==="team"?f("span","caption","Team "):"";this.#t(f("li",`${t}${i?" own":""}`,r,Ct(e)," ",f("bdi","",n)))}async say(t,e){let n=e.value.trim();e.value=
"";try{if([...n].length>ao.chat)throw new Error(`a line may have at most ${ao.chat} characters`);n&&await this.client.request("say",{channel:t,text:n})}catch(i){
e.value||=n,this.#t(f("li","refusal",Dt(i)))}}#t(t){let{list:e}=this,n=e.scrollHeight-e.scrollTop-e.clientHeight<30;e.append(t),e.childElementCount>Qh&&e.firstElementChild?.
remove(),n&&(e.scrollTop=e.scrollHeight)}};var On=b("question");for(let o of["keydown","mousedown","contextmenu"])On.addEventListener(o,t=>t.stopPropagation());var ye=()=>On.close();function Cn(o,...t){On.
replaceChildren(f("h3","",o),...t),On.open||On.showModal()}function Io(o,t,e,n){let i=()=>{ye(),n()},r=[L("secondary",ye,"Cancel"),L("secondary danger",i,e)];Cn(
o,f("p","",t),f("div","actions",...r))}var Ot=(o,t="")=>f("header","heading",f("h3","",o),f("p","faint",t));function Mr(o,t,e=""){return Object.assign(t,{disabled:o,title:o?e:""})}function Ze(o){let t=f(
"div","stack"),e=async()=>{t.replaceChildren(f("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await o())}catch(n){t.replaceChildren(f("p","refus\
al",Dt(n)),L("small",e,"Try again"))}};return e(),t}var En=class{constructor(t){this.titles=t;let e=f("thead","",this.#e("th","",t.map(n=>n.replace(/^#/,""))));
this.element=f("div","panel list",f("table","",e,this.#t))}titles;element;#t=f("tbody","");add(t,e=""){this.#t.append(this.#e("td",e,t))}#e(t,e,n){let i=r=>this.
titles[r]?.startsWith("#")?"number":"";return f("tr",e,...n.map((r,s)=>f(t,i(s),r)))}};function Pr(o,t,e){return Ze(async()=>{let n=new En(o),i,r=async()=>{let a;
do({rows:a,next:i}=await e(i));while(a.length===0&&i);for(let c of a)n.add(c);return s.hidden=!i,a.length},s=rt("small",r,"Show older");return await r()>0?[n.element,
s]:[f("p","faint",t)]})}var Ns={name:"account",title:"Account",open:o=>[Ze(async()=>{let t=await Qo(location.href);return[o.live("stack",()=>[...Xh(o,t),Zh(o),tu(o)])]})]},Tr=(o,t,...e)=>f(
"section","panel box",Ot(o,t),...e);function Xh({client:o,profile:t},e){let n=s=>t.methods?.includes(s),i=e.filter(({name:s,start:a})=>a&&!n(s)).map(s=>rt("seco\
ndary provider",()=>oi(s,"link"),`Continue with ${s.title}`));if(!n("password")&&e.some(({name:s})=>s==="password")){let s=async({name:a="",password:c=""})=>{await o.
request("link",{method:"password",name:a,password:c}),Ft("You can now sign in with this name and password.")};i.unshift(Gt({id:"link",label:"Register"},s,lo(t.name),
tn("Password")))}let r=[];if(i.length>0&&t.guest?r.push(Tr("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...i)):i.length>0&&r.push(Tr("Add a way to sign in","",...i)),n("password")){let s=async({old:c="",password:l=""})=>{await o.request("change_password",{
old:c,new:l}),Ft("Your password is changed.")},a=[Jn("Present password","old"),tn("New password")];r.push(Tr("Password","Changing it signs out your other device\
s.",Gt({id:"change-password",label:"Change"},s,...a)))}return r}function Zh({client:o,profile:t}){let e=async({name:i=""})=>Ft(`You are now ${(await o.request("\
rename",{name:i})).name}.`),n=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Tr("Name",n,Gt({id:"\
rename",label:"Rename"},e,lo(t.name)))}function tu({client:o,profile:t,host:e}){let n="A guest cannot sign in again. Everything that this one owns will be lost.",
i=()=>t.guest?Io("Give up this guest?",n,"Sign out",()=>e.signOut()):e.signOut(),r=async()=>{await o.request("sign_out_everywhere"),Ft("Your other devices are s\
igned out.")},s=Object.assign(L("secondary",i,"Sign out"),{id:"sign-out"});return f("div","actions",s,t.guest?"":rt("secondary",r,"Sign out other devices"))}var An=new J("wish"),qn=new J("awaits-seat");async function Ne(o,t){An.value=t,t.way==="queue"?await o.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await o.request("attempt",{game:t.game,quest:t.quest}):(qn.value=!0,Mt("joining"),o.play(t.game,t.mode,t))}var Zl={name:"arena",title:"Arena",suits:({quests:o})=>!!o?.length,open:o=>[o.live("stack",()=>eu(o))]},_s=({career:o},t)=>(o.quests?.[t]?.completed??0)>0;function eu(o){
let t=o.economy.quests??[],e=t.filter(({name:i})=>_s(o,i)).length,n=f("div","bar progress");return et(n,e/t.length),[Ot("Arena",`Set battles against bots. You h\
ave completed ${e} of ${t.length}.`),n,f("div","wares",...t.map(i=>ou(o,i)))]}function ou(o,t){let e=o.career.quests?.[t.name],n=(t.needs??[]).filter(d=>!_s(o,d)).
map(d=>`\u201C${o.questTitle(d)}\u201D`),i=_s(o,t.name),r=[...t.win?[f("li","","Win the battle")]:[],...(t.goals??[]).map(d=>nu(d,e))],s=!i&&t.item?` and ${o.item(
t.item)?.title??E(t.item)}`:"",a=()=>Ne(o.client,{way:"attempt",game:o.game.name,quest:t.name}),c=i?f("span","tag gain","Completed"):e?f("span","tag",Wt(e.attempts,
"attempt")):"",l=f("article",`panel ware quest${n.length>0?" locked":""}`,f("header","",f("div","",f("b","",t.title),f("p","caption",o.modeTitle(t.mode))),c),f(
"div","stack tight",f("p","faint",t.story),f("ul","",...r)),f("footer","",f("span","",kt(i?t.repeat:t.reward),s),n.length>0?f("span","faint",`After ${n.join(" a\
nd ")}`):rt("small bright",a,i?"Again":"Start")));return l.dataset.quest=t.name,l}function nu({statistic:o,at_least:t,at_most:e},n){let i=[t?`at least ${t}`:"",
e===void 0?"":`at most ${e}`],r=n?.last?.[o],s=r!==void 0&&r>=(t??0)&&r<=(e??r),a=r===void 0?"":f("span",s?"gain":"loss",` \xB7 last time ${r}`);return f("li","",
`${E(o)}: ${i.filter(Boolean).join(", ")}`,a)}var zn=(o,t,e)=>f("div","",f("span","caption",o),f("b","",t),f("span","faint",e)),Rn=o=>f("span",o<0?"loss":"gain",Ea(o));function td(o){let{amount:t,earnings:e=[],
balance:n,quest:i,item:r}=o,s=e.map(c=>`${E(c.for)} ${c.amount}`).join(" \xB7 "),a=[zn("Earned",kt(t),s),zn("Balance",kt(n),"")];return o.rated&&a.push(zn("New \
rating",String(o.rating),Rn(o.rating_change??0))),i&&a.push(zn("Quest",o.completed?"Completed":"Not completed",E(i))),r&&a.push(zn("Prize",E(r),"")),a}var ed={name:"bank",title:"Bank",suits:({daily_grant:o,rewards:t,items:e,quests:n})=>!!(o||t?.length||e?.length||n?.length),open:o=>[...o.economy.daily_grant>0?
[Ot("Bank"),iu(o)]:[],Ot("Ledger","Everything that has changed your balance."),o.live("",()=>[ru(o)])]};function iu(o){let{client:t,game:e,economy:n,signal:i}=o,
r=Object.assign(rt("primary",()=>t.request("bank",{game:e.name}),"Claim"),{id:"claim"}),s=f("span","faint"),a=()=>{let d=o.career.next_grant-Date.now()/1e3;r.hidden=
d>0,S(s,d>0?`Claimed. The next is due in ${xe(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,i);let c=setInterval(a,1e3);i.addEventListener("abort",()=>clearInterval(
c));let l=f("div","",f("span","caption","Daily grant"),f("b","",kt(n.daily_grant)),s);return f("div","panel figures grant",l,r)}function ru(o){return Pr(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:e,next:n}=await o.client.request("ledger",{before:t});return{rows:(e??[]).map(r=>[Kn(r.time),su(
o,r),Rn(r.amount),kt(r.balance)]),next:n}})}function su(o,{kind:t,detail:e=""}){if(t==="bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!==
"upgrade")return e?`${E(t)}: ${e}`:E(t);let[n,i=""]=e.split("/"),r=n===o.game.name&&o.item(i)?.title||E(i);return`${t==="buy"?"Bought":"Upgraded"}: ${r}`}var od=o=>o.toLocaleString("en",{maximumFractionDigits:o<10?1:0});function Bn(o,t,{about:e,next:n,controls:i}){let r=m=>o.skin.measuresOf(m,o.kinds),s=o.items.map(
({levels:m})=>r(m.at(-1)?.kind??"")),a=n?r(n):{},c=Object.entries(r(o.kindOf(t))).flatMap(([m,h])=>{let u=f("div","bar");et(u,h/Math.max(1,h,...s.map(q=>q[m]??0)));
let[p,v]=[od(h),od(a[m]??h)];return[f("span","caption",m),u,f("span","",p,f("span","gain",p===v?"":` \u2192 ${v}`))]}),l=f("header","",o.portraitOf(t),f("div","",
f("b","",t.title),e)),d=f("article","panel ware",l,f("div","measures",...c),f("footer","",...i));return d.dataset.item=t.name,d}var Ln=o=>o.sumUpDeck?"deck":"loadout",Hs=(o,t)=>o.filter(e=>e===t).length;function nd(o,t,{max:e,copies:n},i="loadout"){return Hs(o,t)>=n?n===1?`It is in your ${i}`:
`At most ${n} of a kind`:o.length>=e?`Your ${i} is full`:void 0}var Ws=(o,t)=>o.filter((e,n)=>n!==t),id=(o,t)=>[...o.slice(t,t+1),...Ws(o,t)];function Sr(o,t,e,n){let i={game:o.game.name,item:e.name,key:Uo()},r=t==="buy"?"Buy ":"Upgrade ",s=rt(`small bright ${t}`,()=>o.client.request(t,i),r,kt(n)),a=n-
o.profile.balance;return Mr(a>0,s,`You need ${a} more`)}var rd={name:"headquarters",title:"Headquarters",suits:({items:o})=>!!o?.length,open:o=>[new Vs(o).element]},Vs=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#n())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#o(t){let{client:e,game:n,economy:i}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#n()),!(t.length<i.loadout.min))try{await e.request("equip",{game:n.name,loadout:t})}catch(r){Et(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#n())}}#n(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:e,
max:n}=t.economy.loadout,{length:i}=this.#e,r=Ln(t.skin),s=this.#e.flatMap(m=>t.item(m)??[]).map(m=>t.kindOf(m)),a=t.items.filter(m=>t.levelOf(m)>0),c=["You tak\
e these into battle.",t.skin.sumUpDeck?.(s,t.kinds),i>=n&&a.length>i&&"Remove one to make room for another.",this.#t&&"Saving\u2026"],l=i<e?f("span","loss",`Add\
 ${e-i} more. Until then you keep the ${r} that you had.`):c.filter(Boolean).join(" "),d=Array.from({length:n},(m,h)=>this.#i(h));return[Ot(`${E(r)} \xB7 ${i} o\
f ${n}`,l),Object.assign(f("div","cards slots",...d),{id:"loadout"}),Ot("What you own",`An upgrade counts in every battle that takes ${r}s.`),f("div","wares",...a.
map(m=>this.#r(m)))]}#i(t){let e=this.#e,n=this.visit.item(e[t]);if(!n)return f("div","card vacant");let i=L("small remove",()=>this.#o(Ws(e,t)),"\xD7");Object.
assign(i,{title:"Remove",ariaLabel:`Remove ${n.title}`});let r=this.visit.skin.sumUpDeck?"":t===0?f("span","tag","First"):L("small lead",()=>this.#o(id(e,t)),"P\
ut first"),s=f("div","card still",this.visit.portraitOf(n),n.title,r,i);return s.dataset.item=n.name,s}#r(t){let{visit:e}=this,[n,i,r]=[this.#e,e.economy.loadout,
e.levelOf(t)],s=t.levels[r],a=Hs(n,t.name),c=i.copies>1?`Add \xB7 ${a} of ${i.copies}`:a?"Equipped":"Equip",l=nd(n,t.name,i,Ln(e.skin)),d=Mr(!!l,L("small equip",
()=>this.#o([...n,t.name]),c),l),m=s?Sr(e,"upgrade",t,s.price):f("span","faint",r>1?"Top level":""),h=t.levels.length>1?f("p","caption",`Level ${r} of ${t.levels.
length}`):"",u=f("div","",h,f("p","faint",t.description));return Bn(e,t,{about:u,next:s?.kind,controls:[d,m]})}};var Or=["kills","deaths","damage"],sd="record.";function No(o){let t=[],e=[];for(let n of o.entities.values()){n.has("score.points")&&(t[n.team]=n.get("score.po\
ints"));let i=[...n.kind.slots.keys()].filter(r=>r.startsWith(sd));i.length!==0&&(e[n.seat]=Object.fromEntries(i.map(r=>[r.slice(sd.length),n.get(r)])))}return{
scores:t,seats:e}}var $n=(o,t)=>1+(o??[]).filter(e=>e>(o?.[t]??0)).length,Ds=(o,t,e)=>f("tr",t,...e.map(n=>f(o,"",n)));function Cr(o,{scores:t,seats:e,titles:n=[]}){
let i=au(e),r=(m,h="")=>e?.[m]?.[h]??0,s=o.scene.parameters?.bots!=="off"&&!o.scene.absence?.lapse_days,a=Array.from({length:o.scene.seats},(m,h)=>h).filter(m=>s||
o.roster.has(m)||r(m,"deaths")>0).sort((m,h)=>r(h,i[0])-r(m,i[0])),c=m=>{let h=o.roster.get(m),u=h?.forfeited||r(m,"forfeited")?" (gave up)":h?.away?" (away)":"";
return gt(o,m)+u},l=[...i.map(E),...n.length>0?["Titles"]:[]],d=(m,...h)=>{let u=n.filter(q=>q.seat===m).map(({title:q,description:j})=>Object.assign(f("span","\
tag",q),{title:j??""})),p=i.map(q=>String(r(m,q))),v=m===o.seat?"own":o.roster.has(m)?"":"bot";return Ds("td",v,[...h,...p,...n.length>0?[f("div","titles",...u)]:
[]])};if(Xt(o.scene)){let m=u=>t?.[u]??0,h=a.sort((u,p)=>m(p)-m(u)).map(u=>{let p=Jt(f("b","place",String($n(t,u))),ho(o,u));return d(u,f("span","",p,c(u)),f("b",
"",String(m(u))))});return[f("table","everyone",Ds("th","",["Player","Score",...l]),...h)]}return Ve(o).map(m=>{let h=a.filter(v=>o.teamOf(v)===m).map(v=>d(v,c(
v))),u=f("caption","",Zt(o,m),f("b","",String(t?.[m]??0))),p=f("table","",u,Ds("th","",["Player",...l]),...h);return Jt(p,pt(o,m))})}function au(o){let t=new Set(
o?.flatMap(n=>Object.keys(n??{})));t.delete("forfeited");let e=n=>Or.includes(n)?Or.indexOf(n):Or.length;return[...t].filter(n=>Or.includes(n)||o?.some(i=>i?.[n])).
sort((n,i)=>e(n)-e(i))}function ad(o,{titles:t=[]}){return t.filter(({seat:e})=>e===o.seat).map(({title:e,description:n=""})=>f("div","panel",f("b","",e),n))}function cd(o,{result:t,reason:e,message:n}){let r=t?cu(o,t):e==="forfeited"?"Surrendered":"Battle stopped";S(b("verdict"),r),b("verdict").dataset.verdict=r,S(b(
"verdict-detail"),n??(t?lu(o,t):"")),b("honours").replaceChildren(...t?ad(o,t):[]),b("results").replaceChildren(...Cr(o,t??No(o.view))),Mt("result")}function cu(o,{
winner:t,tied:e,scores:n}){if(ut(o))return t<0?"Draw":"Battle over";if(t===o.team)return"Victory";if(t<0&&(e?.includes(o.team)??!0))return"Draw";let i=$n(n,o.team);
return Xt(o.scene)&&i>1?`${Un(i)} place`:"Defeat"}function lu(o,{winner:t,tied:e}){if(e)return`${new Intl.ListFormat("en").format(e.map(i=>Zt(o,i)))} tie for fi\
rst`;if(t<0)return"";let n=Xt(o.scene)?"wins":`${t<o.scene.teams?"hold":"take"} the field`;return`${Zt(o,t)} ${n}`}function ee(o,t,...e){S(b("problem"),o),S(b("\
problem-detail"),t),b("remedies").replaceChildren(...e.map(([n,i],r)=>L(r?"secondary":"primary",()=>i(),n))),Mt("problem")}function ld({code:o,reason:t,refusal:e},n,i){
if(o===ne.wrongProtocol)ee("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(o===ne.replaced)ee("Playing e\
lsewhere","Another window or device took over this player.",["Play here",n],["Play as somebody else",i]);else if(o===ne.banned){let r=ns(e?.message??t,e?.retry_after);
ee("This account is banned",r,["Try again",n],["Use another account",i])}else if(o===ne.kicked)ee("Removed by an operator",t,["Come back",n]);else if(e){let r=e.
code==="unavailable"?"The server is busy":"Not signed in";ee(r,Dt(new lt(e)),["Try again",n])}else{let r=t?`The connection closed: ${t}.`:"The server cannot be \
reached.";ee("Connection lost",r,["Reconnect",n])}}var Gs=new J("link");function Us(o){let t=new URLSearchParams(o.split("#")[1]),e=t.get("team");return{code:t.get("join")??o.trim(),team:e?Number(e):void 0}}function dd(){
location.hash.startsWith("#join=")&&(Gs.value=Us(location.hash),history.replaceState(null,"",location.pathname+location.search))}dd();addEventListener("hashchan\
ge",dd);function md(o,t){let e=()=>{let[n,{standing:i}]=[Gs.value,o];!n||!i||(Gs.value=void 0,i.code?.toLowerCase()!==n.code.toLowerCase()&&o.request("enter",n).
catch(Et))};o.on("standing",e),addEventListener("hashchange",e,{signal:t})}function Ar(o,t){let e=`${location.origin}${location.pathname}${location.search}#join\
=${o}`,n=[Er("Into the smallest team",e)];t&&t.scene.teams>1&&n.push(Er("Into your team",`${e}&team=${t.team}`));let i=f("p","","Whoever opens a link takes a se\
at. The battle's code is ",f("b","",o),".");Cn("Invite to this battle",i,...n,f("div","actions",L("secondary",ye,"Done")))}function Er(o,t){let e=fe({value:t,readOnly:!0,
onfocus:()=>e.select()}),n=rt("secondary",()=>navigator.clipboard.writeText(t).then(()=>n.replaceChildren("Copied")),"Copy");return n.hidden=!isSecureContext,f(
"div","form",f("label","field",f("span","caption",o),e),n)}var Ks=[25,50,100,200,400,800],fd=5,du=250,mu="Drag or WASD: look round \xB7 Click a unit: follow \xB7 Wheel: zoom \xB7 Tab: scores";function Ys(o,t,e){return Object.
assign(document.createElement(o),{id:t,ariaLabel:e})}var qr=class{constructor(t,e,n,i){this.viewer=t;this.director=e;let{leave:r,linkTo:s}=n,a=L("small replay",
()=>this.#P(s?.(t.showing?.battle??"")??""),"Share");a.hidden=!s,this.#n.append(...Ks.map(c=>new Option(`${c/100}\xD7`,String(c)))),this.#a=f("div","panel",f("d\
iv","replay",this.#t,this.#o,this.#e,this.#n),f("div","",f("b","live","Live"),this.#i,this.#r,a,f("small","",mu))),this.#a.id="watch-bar",b("hud").append(this.#a,
this.#s);for(let c of["share","surrender"])b(c).hidden=!0;Object.assign(b("leave"),{hidden:!r,onclick:r??null}),this.#h(i),t.on("showing",c=>this.#k(c)),t.on("r\
oster",()=>this.#M()),t.on("refused",()=>{this.#c=void 0}),t.on("paused",({paused:c,message:l=""})=>this.#v(c&&"Paused",Vt(l))),t.on("ended",c=>this.#x(c,L("pri\
mary",n.replay,"Watch the replay"))),i.addEventListener("abort",()=>{clearTimeout(this.#l),ye(),this.#a.remove(),this.#s.remove(),delete b("hud").dataset.watching})}viewer;director;#t=Object.
assign(L("",()=>this.#y()),{id:"watch-toggle"});#e=Object.assign(f("span",""),{id:"watch-time"});#o=Object.assign(Ys("input","watch-seek","Time"),{type:"range"});#n=Ys(
"select","watch-speed","Speed");#i=Ys("select","watch-side","Watch as");#r=Object.assign(L("small",()=>this.director.next()),{id:"watch-follow",title:"Follow th\
e next player (N)"});#s=Object.assign(f("div","panel"),{id:"watch-verdict",hidden:!0});#a;#c;#l;#d=!1;#m=!1;#f="";get wantsScoreboard(){return this.#m||this.#s.
classList.contains("final")}update(t){let{showing:e,battle:n}=this.viewer;if(!e||!n)return;let i=this.#c??(t||e.tick),r=(a=0)=>Qt(Math.floor((a-(e.first??0))*n.
scene.tick_ms/1e3));this.#d||(this.#o.valueAsNumber=i),S(this.#e,`${r(i)} / ${r(e.last)}`);let{followed:s}=this.director;S(this.#r,s?`Following ${s}`:"Free came\
ra")}#h(t){let{viewer:e}=this;this.#o.oninput=()=>this.#w(this.#o.valueAsNumber),this.#o.onpointerdown=this.#o.onlostpointercapture=({type:i})=>{this.#d=i==="po\
interdown"},this.#n.onchange=()=>e.cue({speed:Number(this.#n.value)}),this.#i.onchange=()=>e.cue(JSON.parse(this.#i.value));for(let i of["change","pointerup"])this.#a.
addEventListener(i,({target:r})=>{r instanceof HTMLElement&&(i==="change"||r.tagName!=="SELECT")&&r.blur()});addEventListener("keydown",i=>this.#p(i),{signal:t});
let n=()=>{this.#m=!1};for(let i of["keyup","blur"])addEventListener(i,n,{signal:t})}#p(t){let n={Space:()=>t.repeat||this.#y(),ArrowLeft:()=>this.#g(-fd),ArrowRight:()=>this.#g(
fd),ArrowUp:()=>t.repeat||this.#b(1),ArrowDown:()=>t.repeat||this.#b(-1),KeyN:()=>this.director.next(),Tab:()=>{this.#m=!0}}[t.code];!n||t.target!==document.body||
t.ctrlKey||t.metaKey||t.altKey||(t.preventDefault(),n())}get#u(){return this.viewer.showing?.live?void 0:this.viewer.showing}#y(){let t=this.#u;t&&this.viewer.cue(
{paused:!t.paused,...t.tick===t.last&&{tick:t.first}})}#b(t){let e=this.#u&&Ks[Ks.indexOf(this.#u.speed)+t];e&&this.viewer.cue({speed:e})}#g(t){let e=this.viewer.
battle?.scene.tick_ms;!this.#u||!e||(this.#o.valueAsNumber+=Math.round(t*1e3/e),this.#w(this.#o.valueAsNumber))}#w(t){this.#c=t,!this.#l&&(this.viewer.cue({tick:t}),
this.#l=setTimeout(()=>{this.#l=void 0,this.#c!==void 0&&this.#c!==t&&this.#w(this.#c)},du))}#k(t){let{live:e,first:n,last:i,tick:r,paused:s,speed:a,seat:c,ending:l}=t;
r===this.#c&&(this.#c=void 0),b("hud").dataset.watching=`${e?"live":"replay"} ${c<0?"team":"seat"}`,Object.assign(this.#o,{min:n??0,max:i??0}),this.#t.ariaLabel=
this.#t.title=this.#t.dataset.does=s?"Play":"Pause",this.#n.value=String(a),this.#M(),l&&r===i?this.#x(l):e||this.#v(!1)}#M(){let{showing:t,battle:e}=this.viewer;
if(!t||!e)return;let n=[...t.teams.map(i=>[hd(e,i),JSON.stringify({team:i})]),...(t.seats??[]).map(i=>[`Seat of ${gt(e,i)}`,JSON.stringify({seat:i})])];n.join()!==
this.#f&&this.#i.replaceChildren(...n.map(([i,r])=>new Option(i,r))),this.#f=n.join(),this.#i.value=JSON.stringify(t.seat<0?{team:t.team}:{seat:t.seat}),this.#i.
disabled=n.length<2}#x({result:t,message:e=""},...n){let{battle:i}=this.viewer,r=i&&t&&t.winner>=0&&`${hd(i,t.winner)} won`;this.#v(r||(t?"Draw":"Battle stopped"),
e&&Vt(e),...n),this.#s.classList.add("final")}#v(t,...e){this.#s.hidden=!t,this.#s.classList.remove("final"),this.#s.replaceChildren(f("b","",t||""),...e)}#P(t){
Cn("Share this replay",f("p","","Whoever opens the link and signs in can watch it, as any side."),Er("Link",t),f("div","actions",L("secondary",ye,"Done")))}};function hd(o,t){
if(t===os)return"All-seeing";if(t>=o.scene.teams)return"The attackers";if(Xt(o.scene))return gt(o,t);let[e,...n]=[...o.roster.values()].filter(({seat:i})=>o.teamOf(
i)===t);return`Team ${t+1}${e?` (${e.name}${n.length>0?` +${n.length}`:""})`:""}`}var ud={KeyW:{x:0,y:-1},KeyA:{x:-1,y:0},KeyS:{x:0,y:1},KeyD:{x:1,y:0}},fu=110,hu=40,uu=4,Js=[.5,.7,1,1.4],pu=150,zr=class{zoom=1;#t;#e;#o;#n;#i=new Set;#r;#s=0;constructor(t){
let e=(n,i)=>addEventListener(n,i,{signal:t});e("keydown",({code:n,ctrlKey:i,metaKey:r,altKey:s})=>{n in ud&&!i&&!r&&!s&&this.#i.add(n)}),e("keyup",({code:n})=>this.#i.
delete(n)),e("blur",()=>this.#i.clear()),e("pointerdown",n=>this.#m(n)),e("pointermove",n=>this.#f(n)),e("pointerup",n=>this.#h(n)),e("wheel",({deltaY:n,target:i})=>i===
tt.canvas&&this.#p(-Math.sign(n))),t.addEventListener("abort",()=>{tt.subject=void 0})}get followed(){let t=this.#o??Zo;return this.#t&&t>=0?gt(this.#t,t):this.#n&&
E(this.#n.kind.name)}attach(t,e){let n=this.#t;(t.team!==n?.team||t.seat!==n.seat)&&(this.#o=tt.subject=void 0),[this.#t,this.#e,this.#n]=[t,e,void 0]}update(){
let t=[...this.#i].flatMap(e=>ud[e]??[]);if(t.length>0){let e=n=>tt[n]+t.reduce((i,r)=>i+r[n]*fu,0);this.#d({x:e("x"),y:e("y")})}if(this.#o??=this.#l(),!this.#n||
this.#e?.entities.get(this.#n.id)!==this.#n){let e=this.#a.filter(({seat:n})=>n>=0&&n===this.#o);this.#n=e.find(n=>n.get("controls.driven"))??e.find(n=>n.kind.traits.
controls)??e[0]}this.#n&&(tt.subject=It(this.#n))}next(){let t=this.#c;this.#o=t.find(e=>e>(this.#o??Zo))??t[0],this.#n=void 0}get#a(){return this.#e?.having("b\
ody.x").filter(t=>!t.remembered)??[]}get#c(){return this.#a.flatMap(({seat:t})=>t<0?[]:t).sort((t,e)=>t-e)}#l(){let t=this.#t;if(!t)return;let e=({seat:i,team:r})=>jt(
t)?i===t.seat:i>=0&&(ut(t)||r===t.team),n=this.#a.filter(i=>i.kind.traits.controls&&e(i)).map(({seat:i})=>i);return n.find(i=>t.roster.has(i))??n[0]}#d(t){[this.#o,
this.#n,tt.subject]=[Zo,void 0,t]}#m({target:t,offsetX:e,offsetY:n,clientX:i,clientY:r}){let[s,a]=[b("minimap"),this.#t?.terrain];t===tt.canvas&&(this.#r={from:{
x:i,y:r},moved:!1}),!(t!==s||!a)&&this.#d({x:e/s.clientWidth*a.width,y:n/s.clientHeight*a.height})}#f({clientX:t,clientY:e}){let n=this.#r;if(!n||!n.moved&&z(n.
from,{x:t,y:e})<uu)return;let[i,r]=[tt.toMap(n.from),tt.toMap({x:t,y:e})];tt.x+=i.x-r.x,tt.y+=i.y-r.y,this.#d({x:tt.x,y:tt.y}),this.#r={from:{x:t,y:e},moved:!0}}#h({
clientX:t,clientY:e}){let n=this.#r?.moved===!1;if(this.#r=void 0,!n)return;let i=s=>z(It(s),tt.toMap({x:t,y:e})),[r]=this.#a.sort((s,a)=>i(s)-i(a));r&&i(r)<hu&&
([this.#o,this.#n]=[r.seat,r])}#p(t){performance.now()-this.#s<pu||(this.#s=performance.now(),this.zoom=Js[T(Js.indexOf(this.zoom)+t,0,Js.length-1)]??1)}};var Fn=.1,gu=1;function Rr(o,t,e){Object.assign(window,{foglinePicture:o});let n=performance.now();function i(r){if(t.aborted)return;requestAnimationFrame(i);let s=(r-
n)/1e3;n=r,e(s>gu?s:T(s,0,Fn),r)}Mt("battle"),requestAnimationFrame(i)}var Kt=new hi,pd=new J("muted");function Qs(o){Kt.muted=pd.value=o,S(b("mute"),o?"Sound off":"Sound on")}Qs(pd.value??!1);b("mute").onclick=()=>Qs(!Kt.muted);addEventListener(
"keydown",o=>{!b("hud").hidden&&o.key.toLowerCase()==="m"&&!o.repeat&&Qs(!Kt.muted)});for(let o of["pointerdown","keydown"])addEventListener(o,()=>Kt.unlock());var yu=12,Br=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;e.on("tick",()=>{e.cut&&([this.#o,this.#n,this.#i]=[void 0,[],0])});let i=Array.from(
{length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=Xt(t.scene)?Ve(t).slice(0,2):[...Ve(t),...i];this.#t=r.map(c=>({team:c,name:f("span","caption",Zt(t,
c)),value:f("b",""),bar:f("div","bar")}));let[s="",...a]=this.#t.map(({team:c,name:l,value:d,bar:m})=>Jt(f("div","score",l,d,m),pt(t,c)));b("scores").replaceChildren(
s,b("clock"),...a)}battle;view;sound;#t;#e="";#o;#n=[];#i=0;#r=Number.NEGATIVE_INFINITY;update(){let{view:t}=this,[[e],[n]]=[t.having("match.ends_at"),t.having(
"waves.wave")],[i,r]=[e?.get("match.ends_at"),e?.get("match.score_limit")];S(b("time"),i?Qt(t.secondsUntil(i)):"\u221E"),Xt(this.battle.scene)&&this.#s();for(let{
team:c,name:l,value:d,bar:m}of this.#t){let h=t.having("score.points").find(v=>v.team===c)?.get("score.points")??0,u=this.#a(c),p=c>=this.battle.scene.teams;if(m.
parentElement?.toggleAttribute("hidden",p&&!n),n&&p)S(l,"Wave"),S(d,`${n.get("waves.wave")} / ${n.get("waves.total")}`),et(m,n.get("waves.wave")/n.get("waves.to\
tal",1));else if(u!==void 0){let v=ut(this.battle)?Zt(this.battle,c):c===this.battle.team?"Our":"Their";S(l,`${v} base`),S(d,`${Math.ceil(u*100)}%`),et(m,u)}else
S(d,String(h)),et(m,r?h/r:0)}let s=this.#a(this.battle.team),a=n?"Hold the base":s!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Rt(a),this.#e=
a,S(b("goal"),n?this.#l(n):s!==void 0?this.#c():a),this.#d(),this.#m(s??0)}#s(){let{battle:t}=this,{scores:e}=No(this.view),n=Ve(t).sort((r,s)=>(e?.[s]??0)-(e?.[r]??
0)),i=ut(t)?n:[t.team,...n.filter(r=>r!==t.team)];for(let[r,s]of this.#t.entries())s.team=i[r]??s.team,S(s.name,`${Un($n(e,s.team))} \xB7 ${Zt(t,s.team)}`),s.name.
parentElement&&Jt(s.name.parentElement,pt(t,s.team))}#a(t){let e=this.view.having("garrison.fallen").find(r=>r.team===t),n=e?.kind.traits.garrison?.base??"";if(!e||
!this.battle.catalog[n]?.health)return;let i=this.view.having("health.points").find(r=>r.team===t&&r.kind.name===n);return e.get("garrison.fallen")?0:i?qt(i):1}#c(){
let t=this.view.having("score.points");return`Points ${Ve(this.battle).map(n=>t.find(i=>i.team===n)?.get("score.points")).join(" : ")}`}#l(t){let[e,n,i]=[t.get(
"waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#o??e)&&(Rt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,
311,262)),this.#o=e,n||!i?`${n} attacking`:`Next wave in ${Qt(this.view.secondsUntil(i))}`}#d(){let t=or(this.battle,this.view),e=t.map(({holder:n})=>n);if(!(e.
join()===this.#n.join()&&b("outposts").childElementCount===e.length)){for(let[n,i]of this.#n.entries()){if(ut(this.battle)||i===e[n]||![i,e[n]].includes(this.battle.
team))continue;let r=i!==this.battle.team;Rt(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,660]:[440,330])}this.#n=e,b("outposts").replaceChildren(
...t.map(({color:n})=>Jt(f("i",""),n)))}}#m(t){t<this.#i&&-this.view.secondsUntil(this.#r)>yu&&(this.#r=this.view.tick,Rt("Our base is under attack"),this.sound.
chime(622,440,622,440)),this.#i=t}};var bu=5,wu=7e3,_o=class{constructor(t,e,n){this.battle=t;this.view=e;this.sound=n;this.#t=new Br(t,e,n),b("feed").replaceChildren(),S(b("fate"),"Get ready"),e.
on("event",i=>this.#n(i))}battle;view;sound;#t;#e="";update(t,e){let{view:n}=this;S(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#o(e);let i=n.having(
"controls.driven").some(s=>s.get("controls.driven")),r=n.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",i||!r),
S(b("countdown"),`Back in ${Math.max(1,Math.ceil(n.secondsUntil(r??0)))}`)}#o(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=No(this.view),n=JSON.
stringify([e,...this.battle.roster]);n!==this.#e&&b("scoreboard").replaceChildren(...Cr(this.battle,e)),this.#e=n}#n({name:t,values:{killer:e=-1,victim:n=-1,reason:i=0,
amount:r=0}}){(t==="hurt"||t==="killed")&&te(this.battle.scene.game).impersonal||(t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="ki\
lled"&&n>=0&&this.#i(e,n),!(t!=="place_refused"&&t!=="order_refused")&&(Rt((t==="place_refused"?El:ql)[i]??"Refused"),this.sound.buzz()))}#i(t,e){let{battle:n}=this,
i=t<0||t===e,r=d=>Jt(f("b","",gt(n,d)),ho(n,d)),{killed:s="destroyed"}=te(n.scene.game),a=i?[r(e),` was ${s}`]:[r(t),` ${s} `,r(e)],c=f("li",t===n.seat||e===n.seat?
"own":"",...a),l=b("feed");l.append(c),l.childElementCount>bu&&l.firstElementChild?.remove(),setTimeout(()=>c.remove(),wu),e===n.seat?S(b("fate"),E(s)+(i?"":` b\
y ${gt(n,t)}`)):t===n.seat&&(Rt(`${gt(n,e)} ${s}`),this.sound.chime(523,659,784))}};function gd(o,t,e,n,i){let r=o.playback(t),s=b("panels");s.replaceChildren();let a=new Mo({battle:t},tt,b("minimap"),AbortSignal.abort()),c=te(t.scene.game),l=()=>{
tt.zoom=(c.zoom??1)*e.zoom};l();let d=c.open({battle:t,view:r,camera:tt,sound:Kt,input:a,panels:s}),m=new _o(t,r,Kt);e.attach(t,r),Rr(r,i,h=>{let u=o.showing?.paused?
1:(o.showing?.speed??100)/100;l(),tt.fit(),Kt.listener=tt,r.advance(),e.update(),d.frame(Math.min(h*u,Math.max(h,Fn))),m.update(void 0,n.wantsScoreboard),n.update(
r.frame.tick)})}var vu=4,xu=500;function Xs(o,t){let e=new AbortController,n=0;t.addEventListener("abort",()=>e.abort());function i(c,l){e.abort();let d=o.leave?[["Back",o.leave]]:
[];ee("Cannot watch",Vt(c),...d,["Try again",()=>s(l)])}function r({refusal:c,reason:l,code:d},m){c||d!==1001&&d!==1006||n===vu?i(c?.message??(l||"the server ca\
nnot be reached"),m):setTimeout(()=>s(m),xu*2**n++)}async function s(c){if(t.aborted)return;e.abort(),e=new AbortController;let{signal:l}=e;Mt("opening");try{let d=await o.
ticket();l.aborted||a(d,c,l)}catch(d){if(!(d instanceof lt))throw d;l.aborted||i(d.message,c)}}function a(c,l,d){let m=new Xo({url:new URL("watch",location.href).
href.replace(/^http/,"ws"),ticket:c,cue:l});Object.assign(window,{viewer:m});let h=new zr(d),u=new qr(m,h,{...o,replay:()=>s({})},d),p=new AbortController;d.addEventListener(
"abort",()=>{m.close(),p.abort()}),m.on("battle",v=>{n=0,p.abort(),p=new AbortController,gd(m,v,h,u,p.signal)}),m.on("refused",v=>Et(new lt(v))),m.on("closed",v=>r(
v,ku(m)??l))}s({})}function ku({showing:o,battle:t}){if(!o)return;let{live:e,team:n,seat:i,speed:r,paused:s}=o;return e?{team:n}:{team:n,seat:i,speed:r,paused:s,
tick:t?.view.frame.tick||o.tick}}var Zs=new J("watch"),yd=(o,t)=>`#${o}=${encodeURIComponent(t)}`,$r=o=>new URLSearchParams(location.hash.slice(1)).get(o),Fr=(o,t)=>Object.assign(f("a","watch",
"Watch"),{href:yd(o,t)});function bd(){let o=["replay","friend"].find($r);return o?(Zs.value={way:o,id:$r(o)??""},history.replaceState(null,"",location.pathname+
location.search),!0):!1}var Lr=$r("ticket"),wd=new EventTarget;bd();addEventListener("hashchange",()=>{$r("ticket")!==Lr?location.reload():bd()&&wd.dispatchEvent(
new Event("link"))});function vd(){return Lr&&Xs({ticket:async()=>Lr},new AbortController().signal),!!Lr}function xd(o,t,e){let n,i=()=>{n?.abort(),n=Zs.value=void 0},
r=()=>{let s=Zs.value;if(!s||!o.standing)return;if(o.standing.state==="in_battle"){i(),Ft("Leave your battle before you watch another.");return}let a=s.way==="f\
riend"?{player:s.id}:{battle:s.id},c=async()=>{let{ticket:d,battle:m}=await o.request("watch",a);return a={battle:m},d},l=()=>{i(),t()};n?.abort(),n=new AbortController,
Xs({ticket:c,leave:l,linkTo:d=>new URL(yd("replay",d),location.href).href},n.signal)};o.on("standing",()=>n||r()),o.on("battle",i),wd.addEventListener("link",r,
{signal:e}),e.addEventListener("abort",()=>n&&i())}var Mu=["When","Battle","Against","Outcome","#Length","#Earned","#Rating","#Replay"],Pu={win:"gain",loss:"loss",forfeit:"loss"},kd={name:"history",title:"Histor\
y",open(o){let{wins:t,draws:e,losses:n}=o.career;return[Ot("Match history",`Rated battles: ${t} won, ${e} drawn, ${n} lost.`),Pr(Mu,"You have finished no battle\
 yet.",async i=>{let{battles:r,next:s}=await o.client.request("history",{game:o.game.name,before:i});return{rows:(r??[]).map(a=>Tu(o,a)),next:s}})]}};function Tu(o,t){
let{quest:e,opponents:n=[],outcome:i}=t,r=n.flatMap((a,c)=>[c>0?", ":"",Ct(a)]),s=Object.entries(t.statistics??{}).map(([a,c])=>`${E(a)} ${c}`);return[Kn(t.time),
e?o.questTitle(e):o.modeTitle(t.mode),r.length>0?f("span","",...r):f("span","faint","Bots"),Object.assign(f("span",Pu[i]??"",E(i)),{title:s.join(" \xB7 ")}),Qt(
t.seconds),kt(t.amount),t.rated?f("span","",`${t.rating} `,Rn(t.rating_change??0)):"",Fr("replay",t.battle)]}var Md={name:"leaderboard",title:"Leaderboard",suits:(o,{modes:t})=>t?.some(({ranked:e})=>e)??!1,open:({client:o,game:t,profile:e})=>[Ze(async()=>{let n=await o.
request("leaderboard",{game:t.name,limit:100}),i=n.leaders??[];n.own&&i.every(({id:a})=>a!==e.id)&&i.push(n.own);let r=new En(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of i){let c=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),Ct(a),...c],a.id===e.id?"own":"")}let s=n.own?`Yo\
u are number ${n.own.place} of ${Wt(n.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[Ot("Leaderboard",s),i.length>0?r.
element:f("p","faint","Nobody has one yet.")]})]};var Su=o=>Number.parseInt(o,10)*(o.endsWith("m")?60:1);function Pd(o,t,e){let{name:n,type:i,choices:r,min:s=0,max:a=0}=o,c=f("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(m=>new Option(E(m),m))),l.value=r?.includes(t)?t:o.default;else{let m=i==="time"?Su(
t):Number(t),h=i==="time"&&(m-s)%30===0?30:1;Object.assign(l,{type:"range",min:s,max:a,step:h,value:m})}l.name=n;let d=()=>{e(i==="time"?`${l.value}s`:l.value),
r||S(c,i==="time"?Qt(Number(l.value)):l.value)};return l.oninput=d,d(),f("label","",f("span","caption",o.title),c,l)}function Td(o,t){let e=new J(`choice:${o.game.name}:${t.name}`),n=f("div","stack"),i=a=>{let c=e.value,l={},d={game:o.game.name,mode:a.name,parameters:l},m=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(v=>{let q=c?.mode===a.name?c.parameters?.[v.name]:void 0;return Pd(v,q??v.default,j=>{l[v.name]=j,e.value=d})}),
h=v=>{d.vehicle=v,e.value=d},p=t.sets.includes("vehicle")&&a.kit!=="only"?Ou(o,a,c?.vehicle,h):a.kit?[Cu(o)]:[];e.value=d,Sd(r,v=>v.mode===a.name),n.replaceChildren(
f("div","parameters",...m),...p,...t.finish(a,d))},r=t.modes.map(a=>{let c=o.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=L("card",()=>i(a),f("b","",a.title),c);return l.
dataset.mode=a.name,l}),s=t.modes.find(({name:a})=>a===e.value?.mode)??t.modes[0];return s&&i(s),[f("div","cards modes",...r),n]}function Sd(o,t){for(let e of o)
e.ariaPressed=String(t(e.dataset))}function Ou(o,t,e,n){let i=t.vehicles??[],r=h=>t.kit?o.items.find(({levels:u})=>u[0]?.kind===h):void 0,s=(h,u=r(h))=>u?o.kindOf(
u):h,a=f("div",""),c=h=>{n(h),Sd(l,u=>u.kind===h),a.replaceChildren(o.skin.factsOf(s(h),i.map(u=>s(u)),o.kinds))},l=i.map(h=>{let u=L("card",()=>c(h),o.skin.portraitOf(
s(h),o.kinds),E(h));return u.dataset.kind=h,u}),d=t.kit?o.item(o.career.loadout?.[0])?.levels[0]?.kind:e,m=i.find(h=>h===d)??i[0];return m&&c(m),i.length<2?[]:[
f("div","cards vehicles",...l),a]}function Cu(o){let t=(o.career.loadout??[]).flatMap(r=>o.item(r)??[]),e=t.map(r=>f("div","card still",o.portraitOf(r),r.title)),
n=L("small",()=>o.host.go("headquarters"),"Change"),i=f("div","stack tight",f("span","caption",`Your ${Ln(o.skin)}`),f("div","cards slots",...e,n));return i.hidden=
t.length===0,i}var Od=new J("way"),Ed={name:"play",title:"Play",open(o){let t=f("div","stack"),e=n=>{Od.value=n.name,t.replaceChildren(...Td(o,n))};return[co(Eu(o).filter(({modes:n})=>n.
length>0),Od.value,e),t]}};function Eu(o){let{client:t,game:e}=o,n=e.modes??[],i=n.filter(a=>a.absence?.lapse_days),r=n.filter(a=>!i.includes(a)),s=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:s,sets:["parameters","vehicle"],finish:(a,c)=>[jr("Play",()=>Ne(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...Cd(o,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?Wt(
a,"player"):`${Wt(c,"team")} of ${a/c}`,finish:a=>[jr("Find a match",()=>Ne(t,{way:"queue",game:e.name,mode:a.name}),`You wait at least ${xe((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...Cd(o,a))]},{name:"private",title:"Private battle",modes:s,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:e.name,mode:c,parameters:l});t.battle||await t.next("battle"),Ar(h,t.battle)},m=fe({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[jr("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),Gt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",Us(h)),m)]}},...i.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[jr("Enter",()=>Ne(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${Wt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function jr(o,t,...e){return f("div","start",Object.assign(rt("primary",t,o),{id:"play"}),f("p","faint",...e))}function Cd({economy:o},{name:t}){let e=o.
rewards?.find(({mode:n})=>n===t);return e?["A win pays ",kt(e.win),e.bonuses?.length?" and bonuses.":"."]:[]}var Ad={name:"shop",title:"Shop",suits:({items:o})=>o?.some(({price:t})=>t>0)??!1,open:o=>[Ot("Shop","What you buy is yours to equip and upgrade at headquarters\
."),o.live("wares",()=>o.items.filter(({starter:t})=>!t).map(t=>Au(o,t)))]};function Au(o,t){let e=o.economy.quests?.find(r=>r.item===t.name),n=f("p","faint",t.
description);if(o.levelOf(t)>0){let r=L("small",()=>o.host.go("headquarters"),"Equip");return Bn(o,t,{about:n,controls:[f("span","gain","Owned"),r]})}let i=f("s\
pan","faint",e?`Prize of \u201C${e.title}\u201D`:t.price?"":"Not for sale");return Bn(o,t,{about:n,controls:[i,t.price?Sr(o,"buy",t,t.price):""]})}var qu=3e3,zu={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function zd(o,t,e){let n=new ta(o,t),i=setInterval(()=>n.refresh(),qu);e.addEventListener(
"abort",()=>clearInterval(i))}var ta=class{constructor(t,e){this.client=t;this.game=e;t.on("friends",r=>this.#i(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let n=fe({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),i=async({name:r=""})=>this.#i(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(Gt({id:"add-friend",label:"Add",look:"small"},i,n)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#o="";#n=!1;async refresh(){if(!(this.#n||b("hub").hidden||document.hidden)){this.#n=!0;try{this.#t=await this.client.request("online"),this.#i(
await this.client.request("friends"))}catch{}this.#n=!1}}#i(t){this.#e=t,this.#r()}#r(){let[t,e,n]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],i=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!i.has(d)).sort(qd);t.sort(qd);let s=JSON.stringify([t,e,n,r,this.#t.
count,this.client.standing?.state]);if(s===this.#o)return;this.#o=s;let a=new Set([...e,...n].map(({id:d})=>d)),c=(d,m)=>m.length>0?[f("li","caption",d),...m]:[],
l=r.map(d=>this.#a(d,a.has(d.id)?"":this.#c("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",n.map(d=>Ir(d,"",this.#c("befriend",d,
"Accept"),this.#c("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#s(d)),...e.map(d=>Ir(d,"",f("span","faint","Asked"),this.#c("unfriend",d,"Withdraw")))]),
f("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[f("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#s(t){return t.
state!=="in_battle"?this.#a(t,this.#l(t)):Ir(t,t.state,Fr("friend",t.id),this.#l(t))}#a(t,e){let{client:n,game:i}=this,r=()=>n.request("invite",{player:t.id,game:i()?.
name}),a=t.state==="free"&&n.standing?.state==="free"&&i()?.modes?.some(c=>c.ranked)?rt("small bright invite",r,"Invite"):f("span","faint",zu[t.state]??E(t.state));
return Ir(t,t.state,a,e)}#c(t,{id:e},n){return rt(`small ${t}`,async()=>this.#i(await this.client.request(t,{player:e})),n)}#l({id:t,name:e}){let n=()=>this.client.
request("unfriend",{player:t}).then(r=>this.#i(r),Et),i=L("small",()=>Io("Remove this friend?",e,"Remove",n),"\xD7");return Object.assign(i,{title:"Remove",ariaLabel:"\
Remove"})}},qd=(o,t)=>+(o.state==="offline")-+(t.state==="offline")||o.name.localeCompare(t.name)||o.id.localeCompare(t.id);function Ir(o,t,...e){let n=f("li","\
person",Ct(o),...e);return Object.assign(n.dataset,{player:o.id,state:t}),n}var Ru={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Nr=class{constructor(t,e,n,i,r,s){this.client=t;this.game=e;this.economy=n;
this.host=i;this.signal=r;this.profile=s;this.skin=te(e.name),this.kinds={...e.kinds,...n.kinds},this.items=n.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??Ru}live(t,e){let n=f("div",t,...e()),i=JSON.
stringify(this.profile),r=()=>{i!==JSON.stringify(this.profile)&&n.replaceChildren(...e()),i=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),n}item(t){return this.items.find(e=>e.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(e=>e.name===t)?.title??E(t)}questTitle(t){
return this.economy.quests?.find(e=>e.name===t)?.title??E(t)}};var Bu=[Ed,Zl,rd,Ad,ed,Md,kd,Ns],Rd=new J("page"),_r=class{constructor(t,e,n){this.client=t;this.signOut=e;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:r})=>{ii(r.game,this.#o),this.#i()}),n.addEventListener("abort",()=>this.#i()),zd(t,()=>this.#n,n);let i=new jo(t,
b("lobby-lines"));t.on("chat",r=>r.channel==="lobby"&&i.hear(r)),b("lobby-say").onsubmit=r=>{r.preventDefault(),i.say("lobby",b("lobby-line"))},b("player").onclick=
()=>this.go(Ns.name)}client;signOut;#t=new AbortController;#e=0;show(){let t=this.#n;t&&ii(t.name,this.#o),this.#i(),Mt("hub"),Sn(t),this.#r(),this.#s(),b("page\
s").replaceChildren(),b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let e=this.#e,n=async()=>{if(!t)throw new Error("this server lists no game");let i=await this.
client.request("catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),e===this.#e&&this.#a(t,i),[]};b("page").replaceChildren(Ze(
n))}go(t){b("pages").querySelector(`[data-tab=${t}]`)?.click()}get#o(){return this.client.welcome?.games??[]}get#n(){return $a(this.#o)}#i(){this.#e++,this.#t.abort()}#r(){
let{profile:t,welcome:e}=this.client,n=t??e?.player;b("player").replaceChildren(n?Ct(n):"",t?.guest?f("span","tag","Guest"):""),b("balance").replaceChildren(t?kt(
t.balance):""),b("rating").parentElement?.toggleAttribute("hidden",!this.#n?.modes?.some(({ranked:i})=>i)),S(b("rating"),String(t?.careers?.[this.#n?.name??""]?.
rating??""))}#s(){let t=n=>{n!==this.#n?.name&&(ii(n,this.#o),this.show(),b("games").querySelector("[aria-pressed=true]")?.focus())},e=this.#o.map(({name:n,title:i})=>{
let r=L("",()=>t(n),i);return r.dataset.game=n,r.ariaPressed=String(n===this.#n?.name),r});b("games").replaceChildren(...e),b("games").hidden=e.length<2}#a(t,e){
let n=r=>{let{client:s}=this;s.profile&&(Rd.value=b("page").dataset.page=r.name,this.#t.abort(),this.#t=new AbortController,b("page").replaceChildren(...r.open(
new Nr(s,t,e,this,this.#t.signal,s.profile))),b("page").scrollTop=0)},i=Bu.filter(r=>r.suits?.(e,t)??!0);b("pages").replaceChildren(co(i,Rd.value,n))}};var Lu={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},ea=new J("queued-at");function Bd(o,t){let e=b("standing"),n=f("b","waited"),i=()=>S(
n,Qt(Math.floor((Date.now()-(ea.value??Date.now()))/1e3))),r=setInterval(i,500);o.on("standing",s=>{let{state:a,cause:c}=s;ea.value=a==="queued"?ea.value??Date.
now():void 0,i(),c&&!e.hidden&&Ft(Lu[c]??E(c)),a==="invited"&&Kt.chime(660,880),e.dataset.state=a,e.replaceChildren(...$u(o,s,n)),e.hidden=!e.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),e.hidden=!0})}function $u(o,{state:t,other:e,...n},i){let r=o.welcome?.games??[],s=r.find(({name:h})=>h===n.game),
a=s?.modes?.find(({name:h})=>h===n.mode),c=a?.title??E(n.mode??""),l=s&&r.length>1?`${s.title} \xB7 ${c}`:c,d=(...h)=>f("div","",f("span","caption",l),f("p","",
...h)),m=h=>rt("secondary cancel",()=>o.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${xe(a.ranked.bots_after_ms/1e3)}.`:"";return[
i,d("Looking for players of your rating. ",f("span","faint",h)),m("Cancel")]}if(e&&t==="inviting")return[d("Waiting for ",Ct(e)," to answer\u2026"),m("Withdraw")];
if(e&&t==="invited"){let h=rt("primary accept",()=>o.request("accept",{player:e.id}),"Accept");return[d(Ct(e)," invites you to a battle."),f("div","actions",m("\
Decline"),h)]}return[]}var Fu=.026;function Ld(o,t,e,n,i,r){let s=new We(t.view),a=b("panels");a.replaceChildren();let c=te(t.scene.game);n.zoom=c.zoom??1;let l=c.open({battle:t,view:s,
camera:n,sound:i,input:e,panels:a}),d=new _o(t,s,i);e.bindings=l.bindings;let m=0;Rr(s,r,(h,u)=>{m=Z(m,Math.min(h,Fn),.02),m>Fu&&(n.pixelBudget=n.canvas.width*n.
canvas.height/2,m=0),n.fit(),s.advance(u),l.frame(h);let{left:p,right:v,top:q,bottom:j}=n.bounds;t.controls.look(n.x,n.y,v-p,j-q),e.aim(),d.update(o.ping,e.held.
includes("scoreboard"))})}function $d(o,t){let e=new jo(o,b("battle-lines")),[n,i]=[b("battle-say"),b("battle-line")],r="battle",s=l=>{r=l,S(b("battle-channel"),l==="team"?"Team":"All"),
n.hidden=!1,i.focus()},a=()=>{n.hidden=!0,i.blur()};a(),o.on("chat",l=>l.channel!=="lobby"&&e.hear(l),t);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
s(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:t}),addEventListener("mousedown",a,{signal:t}),n.onmousedown=l=>l.stopPropagation(),n.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),s(r==="team"?"battle":"team"))},n.onsubmit=l=>{l.preventDefault(),e.say(r,i),a()}}function Fd(o,t){let e=()=>{let n=o.battle?.roster.get(o.battle.seat)?.at_stake??!1;b("leave").hidden=n,b("surrender").hidden=!n,b("share").hidden=!o.standing?.
code};e(),o.on("roster",e,t),o.on("standing",e,t),t.addEventListener("abort",ye),b("leave").onclick=()=>o.leave(),b("share").onclick=()=>Ar(o.standing?.code??"",
o.battle),b("surrender").onclick=()=>Io("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>o.surrender())}var Hr=new J("battle"),jd=()=>Hr.value,Wr=class{constructor(t,e,n){this.client=t;this.showHub=e;t.on("battle",i=>this.#i(i)),t.on("ended",i=>this.#s(i)),t.on("r\
efused",i=>this.#a(i)),t.on("reward",i=>this.#c(i)),t.on("standing",({other:i,code:r})=>{(i||r)&&(An.value=void 0)}),n.addEventListener("abort",()=>this.#r()),b(
"change").onclick=e,b("again").onclick=()=>this.#n()}client;showHub;#t;#e;#o;begin(){Hr.value=void 0,qn.value?this.#n():this.showHub()}#n(){let t=An.value;t?.way!==
"play"&&this.showHub(),t&&Ne(this.client,t).catch(Et)}#i(t){let{client:e}=this;if(t.id!==this.#o&&b("reward").replaceChildren(),Hr.value=this.#o=t.id,qn.value=void 0,
!this.#t){let n=new AbortController;this.#t={input:new Mo(e,tt,b("minimap"),n.signal),stop:n},$d(e,n.signal),Fd(e,n.signal)}this.#e?.stop.abort(),this.#e={battle:t,
stop:new AbortController},Ld(e,t,this.#t.input,tt,Kt,this.#e.stop.signal)}#r(){let t=this.#e?.battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=
this.#t=void 0,t}#s(t){Hr.value=void 0;let e=this.#r();if(b("again").hidden=!An.value,e&&t.reason!=="left"){cd(e,t);return}this.showHub(),t.message&&Ft(Vt(t.message))}#a({
code:t,message:e}){qn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?ee("No such battle",Vt(e),["Choose again",this.showHub]):ee("No seat",Vt(e),["Try again",
()=>this.#n()],["Back",this.showHub]))}#c(t){t.battle===this.#o&&b("reward").replaceChildren(...td(t))}};var oa=o=>o.querySelector("meta[name=build]")?.content,Vr,na;function ia(o){clearTimeout(na),Vr=o===oa(document)?void 0:o,o===oa(document)&&sessionStorage.removeItem(
"reloaded"),Vr&&Id(Vr)}async function Id(o){let t=await ju();o===Vr&&(clearTimeout(na),t===o&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):na=setTimeout(()=>Id(o),3e3))}async function ju(){try{let o=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return oa(new DOMParser().parseFromString(await o.text(),"text/html"))}catch{return}}function ra(o){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=new Ko({url:t,...o});Object.assign(window,{fogline:e});let n=new AbortController;n.
signal.onabort=()=>{e.close(),ss(),is(void 0),ia(void 0)};let i=c=>{n.abort(),Ra(),jn(c)},r=new _r(e,i,n.signal),s=new Wr(e,()=>r.show(),n.signal);Bd(e,n.signal),
md(e,n.signal),xd(e,()=>r.show(),n.signal);let a=()=>za(e);e.on("tokens",a),e.on("profile",a),e.on("announcement",qa);for(let c of["welcome","reconnected"])e.on(
c,({page:l})=>ia(l));for(let c of["reconnecting","reconnected","paused","ended"])e.on(c,()=>is(e));return new Promise((c,l)=>{e.on("welcome",()=>{o.battle||s.begin(),
c(e)}),e.on("closed",d=>{n.abort(),!e.welcome&&!o.token&&d.code!==ne.wrongProtocol?l(Iu(d)):d.refusal?.code==="bad_token"?i("You have been signed out. Please si\
gn in again."):ld(d,sa,jn)})})}var Iu=({refusal:o,reason:t})=>new lt(o??{code:"unavailable",message:t||"the server cannot be reached"});async function sa(){let o=en();
if(!o)return void jn();let t=jd();return Mt(t?"returning":"connecting"),ra({token:o.token,refreshToken:o.refresh_token,battle:t})}function jn(o){cs({notice:o,signIn:ra,
kept:en(),resume:sa}),Sn()}async function Nu(){let o=Ba(),t=en();if(o?.purpose==="sign_in")Mt("connecting"),await o.login.then(e=>ra({login:e})).catch(e=>{jn(),
Et(e)});else if(t&&ei(t))jn();else{let[e,n]=await Promise.all([sa(),o?.login]);if(!e||!n)return;await e.request("link",n),Ft("You can now sign in to this accoun\
t from anywhere.")}}vd()||Nu().catch(Et);
