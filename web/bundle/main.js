function Oe(n,t){let e=n.per||1;return n.unit==="px/tick"?e*t/1e3:n.unit==="turn"?e/360:e}var sn=class{name;traits;placedBy;slots=new Map;constructor(t,e){this.
name=t.name,this.traits=t.traits??{};let o=t.fields?.filter(({name:s,unit:r})=>r==="px"&&/^\w+\.x$/.test(s))??[];this.placedBy=(o.find(({name:s})=>s==="body.x")??
o[0])?.name.slice(0,-2);for(let s of[!1,!0])for(let[r,i]of((s?t.private:t.fields)??[]).entries()){let a=i.smooth||i.unit==="px"||i.unit==="turn";this.slots.set(
i.name,{field:i,index:r,isPrivate:s,continuous:a,steps:Oe(i,e)})}}};var Vr=(n,t,e,o)=>Ws(16,[n,t],[e,o]),Gr=(n,t,e)=>Ws(17,[n,t],e),Ur=(n,t,e,o)=>Ws(18,[],[n,t,e,o]);function Ws(n,t,e){let o=e.map(s=>s<<1^s>>31);return Uint8Array.
from([n,...[...t,...o].flatMap(Dr)])}function Dr(n){return n>>>7?[n&127|128,...Dr(n>>>7)]:[n]}var Uc=250,Dc=64,Kr=32,Jn=class{constructor(t,e){this.scene=t;this.send=e;this.#c=setInterval(()=>{this.#a+=t.tick_ms,(this.#s||this.#a+t.tick_ms>Uc)&&this.#m(),
this.#r&&this.#i&&(this.#i=!this.#d(Ur(...this.#r)))},t.tick_ms)}scene;send;#t=0;#e=0;#n=0;#o=0;#s=!1;#r;#i=!1;#a=0;#c;hold(...t){let e=this.#l(t);e!==this.#e&&
(this.#e=e,this.#m())}aim(t,e){this.#s||=Math.round(t)!==this.#n||Math.round(e)!==this.#o,this.#n=Math.round(t),this.#o=Math.round(e)}look(t,e,o,s){if(!this.scene.
map.region)return;let r=a=>Math.round(a/Kr)*Kr,i=[r(t),r(e),r(Math.abs(o)),r(Math.abs(s))];this.#i||=i.some((a,c)=>a!==this.#r?.[c]),this.#r=i}command(t,e={},o=[]){
let s=this.scene.schema.commands??[],r=s.findIndex(l=>l.name===t);if(r<0)return!1;let i=s[r]?.fields??[],a=i.map(l=>Math.round((e[l.name]??0)*Oe(l,this.scene.tick_ms))),
c=s[r]?.list;return o.length>(c?Dc-i.length:0)?!1:(c&&a.push(...o.map(l=>Math.round(l*Oe(c,this.scene.tick_ms)))),this.#d(Gr(++this.#t,r,a)))}resume(t){this.#e=
this.#l(t.scene.schema.keys?.filter((e,o)=>t.#e&1<<o)??[]),this.#t=0,this.aim(t.#n,t.#o),this.#r=t.#r,this.#i=!0,this.#m()}stop(){clearInterval(this.#c),this.#c=
void 0}#l(t){return this.scene.schema.keys?.reduce((e,o,s)=>t.includes(o)?e|1<<s:e,0)??0}#m(){this.#s=!1,this.#a=0,this.#d(Vr(++this.#t,this.#e,this.#n,this.#o))}#d(t){
return this.#c!==void 0&&this.send(t)}};var Ht=class n{constructor(t,e,o,s,r=[],i=new Uint8Array){this.width=t;this.height=e;this.cell=o;this.heights=s;this.textures=r;this.ground=i;this.columns=Math.
ceil(t/o),this.rows=Math.ceil(e/o)}width;height;cell;heights;textures;ground;columns;rows;static of(t){let e=o=>Uint8Array.from(atob(o??""),s=>s.charCodeAt(0));
return new n(t.width,t.height,t.cell,e(t.heights),t.textures,e(t.ground))}cellHeight(t,e){return this.heights[this.#t(t,e)]??0}textureAt(t,e){return this.textures[this.
ground[this.#t(Math.floor(t/this.cell),Math.floor(e/this.cell))]??0]}nearest({x:t,y:e}){return{x:Math.max(0,Math.min(this.width,t)),y:Math.max(0,Math.min(this.height,
e))}}clears(t,e){let o=Math.ceil(Math.hypot(e.x-t.x,e.y-t.y)/this.cell);for(let s=1;s<o;s++){let r=i=>t[i]+(e[i]-t[i])*s/o;if(r("z")<this.heightAt(r("x"),r("y")))
return!1}return!0}#t(t,e){let o=Math.max(0,Math.min(this.columns-1,t));return Math.max(0,Math.min(this.rows-1,e))*this.columns+o}heightAt(t,e){let o=t/this.cell-
.5,s=e/this.cell-.5,r=Math.floor(o),i=Math.floor(s),a=o-r,c=this.cellHeight(r,i)*(1-a)+this.cellHeight(r+1,i)*a,l=this.cellHeight(r,i+1)*(1-a)+this.cellHeight(r+
1,i+1)*a;return c+(l-c)*(s-i)}};var Yt=class{#t={};on(t,e,o){let s=this.#t[t]??new Set;this.#t[t]=s.add(e);let r=()=>s.delete(e);return o?.aborted&&r(),o?.addEventListener("abort",r),r}next(t){
return new Promise(e=>{let o=this.on(t,(...s)=>{o(),e(s[0])})})}emit(t,...e){for(let o of this.#t[t]??[])o(...e)}};var rn=class extends Error{};function et(n){throw new rn(n)}var Jr=n=>n<=4294967295?n:et("a number is over 32 bits"),Yr=n=>n>>>1^-(n&1),Vs=n=>!!n.recent&&!n.wrap,
Ae=(n,t)=>t<<-(n.wrap??0)>>>-(n.wrap??0)|0,an=(n,t)=>t<<-(n.wrap??0)>>-(n.wrap??0),Ce=class{constructor(t){this.bytes=t}bytes;#t=0;get done(){return this.#t===this.
bytes.length}byte(){return this.bytes[this.#t++]??et("the batch ends early")}uvarint(){for(let t=0,e=1;;e*=128){let o=this.byte();if(t=Jr(t+(o&127)*e),o<128)return t}}take(t){
return t>this.bytes.length-this.#t&&et("a section is longer than the batch"),this.#t+=t,this.bytes.subarray(this.#t-t,this.#t)}},Ee=class{constructor(t=new Uint8Array){
this.bytes=t}bytes;#t=0;bit(){return(this.bytes[this.#t>>3]??0)>>7-(this.#t++&7)&1}unsigned(t=0){let e=t;for(;!this.bit();)++e>32&&et("a number is over 32 bits");
let o=1;for(;e-- >0;)o=o*2+this.bit();return Jr(o-2**t)}signed(t=0){return Yr(this.unsigned(t))}step(){return-Yr(this.unsigned()+1)|0}whole(t,e){let o=this.signed(
t.order);return Ae(t,Vs(t)?o+e:o)}};var Qn=class{constructor(t,e,o){this.id=t;this.kind=e;this.view=o}id;kind;view;shared=[];private;upcoming;has(t){let e=this.kind.slots.get(t);return e!==void 0&&
(!e.isPrivate||this.private!==void 0)}get(t,e=0){let o=this.kind.slots.get(t),s=o&&(o.isPrivate?this.private:this.shared)?.[o.index];if(!o||s===void 0)return e;
let r=o.continuous&&!o.isPrivate?this.upcoming?.[o.index]:void 0,i=r===void 0?0:an(o.field,r-s);return(s+i*this.view.fraction)/o.steps}get team(){return this.get(
"object.team",-1)}get seat(){return this.get("object.seat",-1)}get remembered(){return this.get("fog.remembered")!==0}};var Gs={skip:1,model:2,kind:3};function Zr(n,t,e,o,s){let r=t.map(a=>a.slopes.some(Boolean)?n.bit()?Xr(n,Qr(a)):Qr(a):a);for(let a=t.length;n.bit();){a-=1+n.unsigned(
Gs.skip);let c=r[a]??et("a change is before the first object");r[a]=n.bit()?void 0:Xr(n,c)}let i=r.filter(a=>a!==void 0);for(let a=t.at(-1)?.id??0;n.bit();)a=a+
n.signed(o)+1>>>0,i.push(Us(n,a,i,e,s));return i.sort((a,c)=>a.id-c.id),i.some((a,c)=>a.id===i[c-1]?.id)&&et("an id was created while held"),i}function Qr(n){let{
fields:t,values:e,slopes:o}=n;return{...n,values:t.map((s,r)=>Ae(s,(e[r]??0)+(o[r]??0)))}}function Xr(n,t){let e=[...t.values],o=[...t.slopes],s=[];for(let[r,i]of t.
fields.entries())if(i.smooth){let a=n.signed();e[r]=Ae(i,(e[r]??0)+a),o[r]=an(i,(o[r]??0)+a)}else s.push([r,i]);for(let r=s.length;n.bit();){r-=1+n.unsigned();let[
i,a]=s[r]??et("a change is before the first field");e[i]=Ae(a,(e[i]??0)+n.step())}return{...t,values:e,slopes:o}}function Us(n,t,e,o,s){let r=n.bit()?e.at(-1-n.
unsigned(Gs.model))??et("a model is not held"):void 0,i=r?.kind??n.unsigned(Gs.kind),a=o[i]??et("a kind is not in the schema"),c=[],l=[];for(let[d,m]of a.entries()){
let h=!r||Vs(m);c.push(h?n.whole(m,s):Ae(m,(r.values[d]??0)+n.signed(m.near))),l.push(m.smooth?an(m,(r?.slopes[d]??0)+n.signed()):0)}return{id:t,kind:i,fields:a,
values:c,slopes:l}}var cn={objects:[],events:[],marks:new Set},Ds={mark:5,regionId:8},Ks=128;function ln(n,t,e,o=0){let s=Zr(n,t.objects,e.objects,o,e.tick),r=[...t.events];for(;n.
bit();)r.push(Us(n,0,r,e.events,e.tick));return{objects:s,events:r.slice(t.events.length),marks:Kc(n,t.marks)}}function Kc(n,t){let e=new Set(t);for(let o=0;n.bit();)
o=o+n.unsigned(Ds.mark)>>>0,e.delete(o)||et("a mark was removed while not held");for(let o=0;n.bit();)o=o+n.unsigned(Ds.mark)>>>0,e.has(o)&&et("a mark was creat\
ed while held"),e.add(o);return e}function ti(n){let[t=0,e=0,o=0,s=0]=n;return n.length===4&&t<=o&&e<=s&&Math.max(o,s)<=Ks?{left:t,top:e,right:o,bottom:s}:et("a\
 window is no block of regions")}function ei(n,t,e,o){let s=new Ce(n),r=new Map;for(let i=t.top;i<t.bottom;i++)for(let a=i*Ks+t.left;a<i*Ks+t.right;a++){let c=new Ee(
s.take(s.uvarint()));r.set(a,ln(c,e.get(a)??cn,o,Ds.regionId))}return s.done?r:et("there are more regions than the window has")}var oi=1,Ys=2,Xn=128,Jt={team:1,seat:2,overview:3,own:4,window:5,regions:6},ni={team:cn,seat:cn,own:cn,regions:new Map},pe={epoch:0,tick:0,objects:[],privateObjects:[],
marks:new Set,events:[],privateEvents:[],ack:0,window:{left:0,top:0,right:0,bottom:0},overview:[]},si=([n=0])=>n===oi||n===Ys||n>=Xn,dn=class{#t;#e;#n;#o;#s=pe;#r=ni;#i=!1;constructor(t){
this.#t=t.kinds?.map(e=>e.fields??[])??[],this.#e=t.kinds?.map(e=>e.private??[])??[],this.#o=t.events??[],this.#n=this.#o.map(({fields:e})=>e?.map(o=>({...o,smooth:!1}))??
[])}apply(t){let e;try{e=this.#a(new Ce(t))}catch(o){if(!(o instanceof rn))throw o;e="malformed"}return e!=="stale"&&(this.#i=typeof e=="object"),typeof e=="obj\
ect"&&(this.#s=e),e}#a(t){let e=t.byte();if(e>=Xn){let r=this.#s.tick+1;return this.#i&&e===Xn+r%Xn?this.#c(t,this.#s.epoch,r):"gap"}let[o,s]=[t.uvarint(),t.uvarint()];
return e!==oi&&e!==Ys?"malformed":o<this.#s.epoch?"stale":e===Ys?this.#c(t,o,s,pe,ni):!this.#i||o>this.#s.epoch||s>this.#s.tick+1?"gap":s<=this.#s.tick?"stale":
this.#c(t,o,s)}#c(t,e,o,s=this.#s,r=this.#r){let i=Jc(t),a=B=>new Ee(i.get(B)),c={objects:this.#t,events:this.#n,tick:o},[l,d]=[a(Jt.seat),i.get(Jt.window)],m=l.
bit()?s.ack+l.step()>>>0:s.ack,h=d?ti(d):s.window;this.#r={team:ln(a(Jt.team),r.team,c),seat:ln(l,r.seat,{...c,objects:this.#e}),own:ln(a(Jt.own),r.own,c),regions:ei(
i.get(Jt.regions)??new Uint8Array,h,r.regions,c)};let{team:u,seat:p,own:w,regions:C}=this.#r,F=[u,w,...C.values()];return{epoch:e,tick:o,ack:m,window:h,objects:C.
size?Yc(F):u.objects,marks:new Set(F.flatMap(({marks:B})=>[...B])),events:F.flatMap(B=>this.#l(B)),privateObjects:p.objects,privateEvents:this.#l(p),overview:i.
has(Jt.overview)?Qc(a(Jt.overview)):s.overview}}#l({events:t}){return t.flatMap(({kind:e,values:o})=>{let s=this.#o[e];return s?[{kind:e,signal:s,values:o}]:[]})}},
Yc=n=>n.flatMap(({objects:t})=>t).sort((t,e)=>t.id-e.id).filter((t,e,o)=>t.id!==o[e-1]?.id);function Jc(n){let t=new Map;for(;!n.done;){let e=n.byte();t.has(e)&&
Object.values(Jt).includes(e)&&et("a section appears twice"),t.set(e,n.take(n.uvarint()))}return t}function Qc(n){let t=[];for(let e=n.unsigned();e>0;e--)t.push(
[n.unsigned(),n.unsigned()]);return t}var ge=class extends Yt{constructor(e,o){super();this.scene=e;this.kinds=o}scene;kinds;entities=new Map;marks=new Map;frame=pe;fraction=0;get tick(){return this.
frame.tick+this.fraction}get crowds(){let{width:e,region:o=0}=this.scene.map,{left:s,top:r,right:i,bottom:a}=this.frame.window,c=o/2,l=Math.ceil(e/c);return this.
frame.overview.flatMap(([d,m],h)=>{let[u,p]=[(h%l+.5)*c,(Math.floor(h/l)+.5)*c],w=u>s*o&&u<i*o&&p>r*o&&p<a*o;return d+m>0&&!w?[{x:u,y:p,size:c,friends:d,others:m}]:
[]})}secondsUntil(e){return(e-this.tick)*this.scene.tick_ms/1e3}having(e){return[...this.entities.values()].filter(o=>o.has(e))}apply(e){let{entities:o,marks:s}=this,
r=this.frame!==pe&&e.tick===this.frame.tick,i=this.#t(e);this.marks=new Map([...e.marks].map(a=>[a,s.get(a)??this.#e(a)])),this.frame=e;for(let a of o.values())
this.entities.get(a.id)!==a&&this.emit("remove",a);for(let a of i)this.emit(o.get(a.id)===a?"update":"create",a);for(let a of s.values())this.marks.has(a.id)||this.
emit("markRemove",a);for(let a of this.marks.values())s.has(a.id)||this.emit("markCreate",a);if(!r)for(let a of[...e.events,...e.privateEvents])this.emit("event",
this.#n(a));this.emit("tick",e)}#t(e){let o=new Map(e.privateObjects.map(i=>[i.id,i.values])),s=new Map,r=[];for(let{id:i,kind:a,values:c}of e.objects){let l=this.
kinds[a];if(!l)continue;let d=this.entities.get(i),m=d?.kind===l?d:new Qn(i,l,this),h=o.get(i);(m!==d||!ri(m.shared,c)||!ri(m.private,h))&&r.push(m),m.shared=c,
m.private=h,m.upcoming=void 0,s.set(i,m)}return this.entities=s,r}#e(e){let{width:o,mark_size:s}=this.scene.map,r=Math.ceil(o/s);return{id:e,size:s,x:(e%r+.5)*s,
y:(Math.floor(e/r)+.5)*s}}#n({signal:e,values:o}){let s=e.fields?.map((r,i)=>[r.name,(o[i]??0)/Oe(r,this.scene.tick_ms)]);return{name:e.name,values:Object.fromEntries(
s??[])}}};function ri(n,t){return n===t||n!==void 0&&t!==void 0&&n.every((e,o)=>e===t[o])}var Zn=class{id;seat;team;scene;kinds;catalog;terrain;scenery;view;controls;roster=new Map;constructor({id:t,seat:e,team:o,scene:s},r){this.id=t,this.seat=e,this.
team=o,this.scene=s,this.kinds=(s.schema.kinds??[]).map(i=>new sn(i,s.tick_ms)),this.catalog=Object.fromEntries(this.kinds.map(({name:i,traits:a})=>[i,a])),this.
terrain=Ht.of(s.map),this.scenery=(s.map.scenery??[]).flatMap(i=>{let a=this.kinds[i.kind];return a?[{...i,kind:a}]:[]}),this.view=new ge(s,this.kinds),this.controls=
new Jn(s,r)}continuesIn({id:t,seat:e,scene:o}){return t===this.id&&e===this.seat&&JSON.stringify(o)===JSON.stringify(this.scene)}teamOf(t){return t%this.scene.teams}};var qt={replaced:4e3,wrongProtocol:4001,tokenRefused:4002,kicked:4004,banned:4005},mn={name:24,chat:280,leastPassword:8,password:128};var to=class{constructor(t){this.first=t}first;gateways=[];#t=-1;#e=[];#n=[];reset(){this.#t=-1,this.#n=[]}lose(t){this.#n=[...this.#n.filter(e=>e!==t),t],this.#e=
[]}next(){let t=0;if(this.#e.length===0){let o=new Set([...this.gateways.flatMap(r=>this.#o(r)),this.first]);this.#e=[...[...o].filter(r=>!this.#n.includes(r)),
...this.#n];let s=Math.min(250*2**this.#t,2e3);++this.#t>0&&(t=s*(1+Math.random())/2)}let e=Math.min(1500*2**this.#t,6e3);return{url:this.#e.shift()??this.first,
pauseMs:t,patienceMs:e}}#o(t){return(/^(wss|https):/.test(this.first)?/^https:\/\//:/^https?:\/\//).test(t)?[`${t.replace(/^http/,"ws").replace(/\/$/,"")}/ws`]:
[]}};var Zc=[...Object.values(qt),1002,1007,1008,1009],tl=["banned","bad_token"],ii={code:1006,reason:"the server does not answer"},el=500,nl={ping:2,answer:3},ol={ping:4,
answer:10},sl=4,rl=2,il=1e4,eo=class extends Yt{constructor(e,o){super();this.options=e;this.expecting=o;if(this.#t=new to(e.url),this.#e=e.reconnectMs??12e4,!(this.#e>=
0))throw new RangeError(`reconnectMs must be 0 or more, not ${e.reconnectMs}`);this.#n=e.login,this.#o=e.token,this.#s=e.refreshToken,this.battle=e.battle,this.#a=
e.battle!==void 0&&this.#e>0,this.#g(e.url,il)}options;expecting;ping;online=!1;battle;#t;#e;#n;#o;#s;#r;#i="";#a;#c=!1;#l;#m;#d=0;#f=0;#h=0;send(e){return!this.
online||this.#r?.readyState!==this.#r?.OPEN?!1:(this.#r?.send(e instanceof Uint8Array?e:JSON.stringify(e)),!0)}adopt({token:e,refresh_token:o}){this.#n=void 0,this.#o=
e,this.#s=o,this.emit("tokens",{token:e,refresh_token:o})}close(){clearTimeout(this.#m),this.#x()}#g(e,o){let{name:s,WebSocket:r=WebSocket}=this.options,i=new r(
e);this.#r=i,this.#i=e,this.#l=setTimeout(()=>this.#b(ii),o),i.binaryType="arraybuffer",i.onopen=()=>{let c={type:"hello",protocol:1,name:s,login:this.#n,token:this.#o,
refresh_token:this.#s,battle:this.battle};i.send(JSON.stringify(c))},i.onerror=()=>{};let a;i.onclose=({code:c,reason:l})=>this.#b({code:c,reason:l,...a&&{refusal:a}}),
i.onmessage=({data:c})=>{if(this.#f=this.#h=0,typeof c!="string")return this.emit("binary",new Uint8Array(c));let l=JSON.parse(c);l.type==="error"&&(!this.online||
tl.includes(l.code))?a=l:this.#y(l)}}#y(e){switch(e.type){case"welcome":this.online=!0,this.#t.gateways=e.gateways??[],this.#a=this.#e>0,this.#d=0,this.#u();break;case"\
tokens":this.#o=e.token,this.#s=e.refresh_token;break;case"error":if(!this.online)return;break;case"gateways":this.#t.gateways=e.urls??[];break;case"pong":this.
ping=ai()-e.id>>>0;break}this.emit("message",e),(e.type==="welcome"||e.type==="tokens")&&this.adopt(e)}#u(){clearTimeout(this.#l),this.#l=setTimeout(()=>{this.#d++,
this.#f++,this.#u()},el),this.#d===rl&&this.#p();let e=this.#a&&this.expecting()?nl:ol;this.#f>=e.ping&&this.#h++>=e.answer?this.#b(ii):(this.#h===1||this.#d%sl===
0)&&this.send({type:"ping",id:ai()})}#p(){clearTimeout(this.#m),this.#m=void 0,this.#c=!1,this.#t.reset()}#b(e){let o=this.online;if(this.#x(),!this.#a||this.#c||
Zc.includes(e.code)){this.#v(e);return}this.#m??=setTimeout(()=>this.#k(e),Math.min(this.#e,2**31-1)),o&&this.#t.lose(this.#i),this.#w(),o&&this.emit("lost",e)}#w(){
let{url:e,pauseMs:o,patienceMs:s}=this.#t.next();this.#l=setTimeout(()=>{try{this.#g(e,s)}catch{this.#w()}},o)}#k({code:e}){this.#c=!0,this.online||this.#v({code:e,
reason:`no gateway answered for ${this.#e/1e3} s`})}#v(e){this.close(),this.emit("closed",e)}#x(){clearTimeout(this.#l);let e=this.#r;this.online=!1,this.#r=this.
ping=void 0,e&&(e.onopen=e.onmessage=e.onclose=null,e.close(1e3))}},ai=()=>performance.now()>>>0;var rt=class extends Error{name="RequestError";code;retryAfter;constructor({code:t,message:e,retry_after:o}){super(e),this.code=t,this.retryAfter=o}},no=class{constructor(t){
this.send=t}send;#t=new Map;#e=0;#n=!1;make(t,e){return new Promise((o,s)=>{let r=++this.#e,i={type:"request",id:r,op:t,args:e};if(this.#n)throw ci();if(new TextEncoder().
encode(JSON.stringify(i)).length>4096)throw new rt({code:"bad_request",message:"a request may have at most 4096 bytes"});let a={message:i,sent:!1,resolve:o,reject:s};
this.#t.set(r,a),a.sent=this.send(i)})}flush(){for(let t of this.#t.values())t.sent||=this.send(t.message)}answer({id:t,result:e,error:o}){let s=this.#t.get(t);
this.#t.delete(t),o?s?.reject(new rt(o)):s?.resolve(e??{})}lose(){let t={code:"unavailable",message:"the connection was lost before the answer came"};for(let[e,
{sent:o}]of this.#t)o&&this.answer({id:e,error:t})}close(){this.#n=!0;for(let{reject:t}of this.#t.values())t(ci());this.#t.clear()}},ci=()=>new rt({code:"closed",
message:"the client is closed"});function fn(){return crypto.getRandomValues(new Uint32Array(4)).join("-")}var al=32,hn=class extends Yt{welcome;tokens;profile;standing;battle;pause;#t;#e=new no(t=>this.#t.send(t));#n;#o=0;#s=!1;#r=!1;#i;#a;#c=!1;constructor(t){super();
let e=new eo(t,()=>this.battle!==void 0||this.#i!==void 0);e.on("message",o=>this.#m(o)),e.on("binary",o=>this.#y(o)),e.on("tokens",o=>{this.tokens=o,this.emit(
"tokens",o)}),e.on("lost",o=>{this.#e.lose(),this.#s=!1,this.#r=!0,this.emit("reconnecting",o)}),e.on("closed",o=>{this.close(),this.emit("closed",o)}),this.#t=
e}get ping(){return this.#t.ping}get reconnecting(){return this.#r}play(t,e,{parameters:o,vehicle:s}={}){this.#i={type:"play",game:t,mode:e,parameters:o,vehicle:s},
this.#c=!1,this.#p(this.#i)}leave(){this.#l("leave")}surrender(){this.#l("surrender")}async request(t,...[e]){let o=await this.#e.make(t,e);return(t==="change_p\
assword"||t==="sign_out_everywhere")&&this.#t.adopt(o),o}close(){this.#s=this.#r=!1,this.#u(),this.#t.close(),this.#e.close()}#l(t){this.#i=void 0,this.#a=this.#t.
battle===void 0?void 0:t,this.#p({type:t})}#m(t){switch(t.type){case"welcome":this.#d(t);break;case"reply":this.#e.answer(t);break;case"profile":this.profile=t,
this.emit("profile",t);break;case"standing":this.standing=t,this.emit("standing",t);break;case"games":this.welcome&&(this.welcome.games=t.games),this.emit("game\
s");break;case"friends":this.emit("friends",t);break;case"chat":this.emit("chat",t);break;case"reward":this.emit("reward",t);break;case"battle":this.#f(t);break;case"\
roster":if(!this.battle)break;this.battle.roster=new Map(t.seats?.map(e=>[e.seat,e])),this.emit("roster",this.battle);break;case"paused":this.#h(t);break;case"a\
nnouncement":this.emit("announcement",t.message);break;case"ended":this.#u(),this.#g(),this.emit("ended",t);break;case"error":{let e=this.#c&&t.code==="in_battl\
e";if(this.#c=!1,e)break;this.#i=void 0,this.emit("refused",t);break}}this.#r&&this.#s&&this.welcome&&(this.#r=!1,this.emit("reconnected",this.welcome))}#d(t){let e=!this.
welcome;this.welcome=t,this.#t.battle===void 0&&(this.#c=this.#i!==void 0,this.#g()),this.#e.flush(),e&&this.emit("welcome",t)}#f(t){let e=this.battle,o=this.#t.
battle===t.id;o||(this.#i=void 0,this.#a=void 0),this.#t.battle=t.id,this.#n=new dn(t.scene.schema),this.#o=0;let s=e?.continuesIn(t)?e:new Zn(t,r=>this.#p(r));
this.battle=s,s!==e&&e?.controls.stop(),this.#g(),e&&o&&(s.roster=e.roster,s.controls.resume(e.controls)),this.pause&&this.#h({paused:!1}),s!==e&&this.emit("bat\
tle",s)}#h(t){this.pause=t.paused?t:void 0,this.emit("paused",t)}#g(){this.#s||(this.#s=!0,this.#a&&this.#p({type:this.#a}),this.#i&&this.#p(this.#i))}#y(t){if(!this.#n||
!si(t))return;let e=this.#n.apply(t);typeof e=="object"?(this.#o=0,this.battle?.view.apply(e)):e!=="stale"&&this.#o++%al===0&&this.#p({type:"resync"})}#u(){this.
battle?.controls.stop(),this.battle=this.#n=this.pause=this.#t.battle=void 0,this.#a=void 0}#p(t){return this.#s&&this.#t.send(t),this.#s}};function St(n,t,e=0){let o=Math.max(0,-n.secondsUntil(t.get("fog.since"))-e),s=t.kind.traits.projectile?.gravity??0,r=i=>t.get(`projectile.${i}`)+t.get(`project\
ile.v${i}`)*o;return{x:r("x"),y:r("y"),z:r("z")-s*o*o/2}}var cl=.008;function Js(n,t,e,o=3){for(let s=0;s<=o;s+=cl){let r=St(n,t,-s),i=e.heightAt(r.x,r.y);if(r.
z<=i)return{...r,z:i,seconds:s}}}function un(n,t,e){let{placedBy:o,traits:s}=t.kind;if(o===void 0)return;if(o==="projectile")return St(n,t);let[r,i]=[t.get(`${o}\
.x`),t.get(`${o}.y`)];return{x:r,y:i,z:e.heightAt(r,i)+t.get(`${o}.lift`,s.flight?.altitude??0)}}var pn=class{constructor(t){this.tickMs=t}tickMs;#t=[];#e=0;#n=Number.NEGATIVE_INFINITY;#o=0;arrived(t,e){let o=e-t*this.tickMs,s=Math.abs(o-(this.#t.at(-1)??o))>
400;this.#t=s?[o]:[...this.#t.slice(-63),o];let r=[...this.#t].sort((i,a)=>i-a);this.#e=(r[Math.floor(r.length*.9)]??0)+this.tickMs}tickAt(t){let e=this.#e-this.#n,
o=Math.max(0,t-this.#o)*.1;return this.#n=Math.abs(e)>400?this.#e:this.#n+Math.max(-o,Math.min(o,e)),this.#o=t,(t-this.#n)/this.tickMs}};var ll=64,gn=class extends ge{constructor(e,o=()=>performance.now()){super(e.scene,e.kinds);this.now=o;this.#e=new pn(e.scene.tick_ms),e.on("tick",s=>this.#s(s)),
e.frame!==pe&&this.#s(e.frame)}now;#t=[];#e;#n=-1;advance(e=this.now()){let o=this.#e.tickAt(e);for(;this.#t[0]&&this.#o(this.#t[0],o);)this.#r();let s=this.#t[0];
if(s?.tick===this.frame.tick+1){this.fraction=Math.max(this.fraction,o-this.frame.tick);for(let{id:r,kind:i,values:a}of s.objects){let c=this.entities.get(r);c&&
c.kind===this.kinds[i]&&!ml(c,a)&&(c.upcoming=a)}}}#o(e,o){return e.tick<=o||e.epoch!==this.frame.epoch||e.epoch!==this.#n}#s(e){e.epoch!==this.#n&&(this.#e=new pn(
this.scene.tick_ms)),this.#n=e.epoch,this.#e.arrived(e.tick,this.now()),this.#t.push(e)>ll&&this.#r()}#r(){let e=this.#t.shift();this.fraction=0,e&&this.apply(e)}},
dl=96;function ml({kind:n,shared:t},e){return["x","y"].some(o=>{let s=n.slots.get(`${n.placedBy}.${o}`);return s!==void 0&&Math.abs((e[s.index]??0)-(t[s.index]??
0))>dl*s.steps})}async function yn(n){return(await li(new URL("signin",n))).methods??[]}function Qs(n,t,e){let o=new URL(t,n);return o.searchParams.set("return",e),li(o)}async function li(n){
let t=await fetch(n);if(t.ok)return t.json();let e={code:"unavailable",message:`the server answered with status ${t.status}`};throw new rt(await t.json().catch(
()=>e))}function b(n){let t=document.getElementById(n);if(!t)throw new Error(`the page has no #${n}`);return t}function f(n,t,...e){let o=Object.assign(document.createElement(
n),{className:t});return o.append(...e),o}function _(n,t,...e){let o=Object.assign(document.createElement("button"),{className:n,type:"button",onclick:t});return o.
append(...e),o}var lt=({name:n})=>f("bdi","name",n),it=n=>f("span","coins",n.toLocaleString("en"));function Ot(n,t){return n.style.setProperty("--team",t),n}function k(n,t){
n.textContent!==t&&(n.textContent=t)}function K(n,t){n.style.setProperty("--fill",t.toFixed(2))}function dt(n){for(let t of document.querySelectorAll("[data-scr\
een]"))t.hidden=t.dataset.screen!==n}var T=n=>n.replaceAll(/[_-]/g," ").replace(/^./u,t=>t.toUpperCase());function zt(n){let t=Math.max(0,Math.ceil(n));return`${Math.
floor(t/60)}:${String(t%60).padStart(2,"0")}`}var ye=n=>n.replace(/^./u,t=>t.toUpperCase()).replace(/[^.!?…]$/u,"$&."),Pt=(n,t)=>`${n.toLocaleString("en")} ${t}${n===1?"":"s"}`,di=n=>`${n<0?"\u2212":"+"}${Math.
abs(n).toLocaleString("en")}`,fl=new Intl.PluralRules("en",{type:"ordinal"}),hl={one:"st",two:"nd",few:"rd"},oo=n=>`${n}${hl[fl.select(n)]??"th"}`;function Qt(n){
return n<100?Pt(Math.max(1,Math.round(n)),"second"):n<6e3?Pt(Math.round(n/60),"minute"):n<48*3600?Pt(Math.round(n/3600),"hour"):Pt(Math.round(n/86400),"day")}var so=n=>new Date(
n*1e3).toLocaleString(void 0,{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"});function Xs(n,t){let e=t?`The ban ends in ${Qt(t)}.`:"The ban has no\
 end.";return n?`Reason: ${ye(n)} ${e}`:e}function Mt(n){let t=n instanceof Error?n.message:String(n);return n instanceof rt?n.code==="banned"?`This account is \
banned. ${Xs(t,n.retryAfter)}`:ye(t)+(n.retryAfter?` Wait ${Qt(n.retryAfter)}.`:""):ye(t)}var ul={operator:"Paused by an operator",storage:"Paused until the server can save again",recovering:"Recovering the battle\u2026"},pl=3,gl=12e3,mi=6e3;function Zs(n){
let t=n?.pause,e=n?.reconnecting,o=e?"Reconnecting\u2026":t?ul[t.reason??""]??"Paused":"";k(b("banner-title"),o),k(b("banner-detail"),e?"":t?.message??""),b("ba\
nner").toggleAttribute("hidden",o==="")}var fi=n=>tr(f("li","panel",f("b","","Announcement"),n),gl),Ct=n=>tr(f("li","panel",n),mi);function gt(n){n instanceof rt&&
n.code==="closed"||tr(f("li","panel refusal",Mt(n)),mi)}function tr(n,t){let e=b("announcements");e.append(n),e.childElementCount>pl&&e.firstElementChild?.remove(),
setTimeout(()=>n.remove(),t)}function Lt(n){k(b("toast"),n),b("toast").animate({opacity:[0,1,1,0],offset:[0,.05,.8,1]},2400)}function Y(n,t,...e){let s=_(n,async()=>{s.disabled=!0,await t().catch(gt),s.disabled=!1},...e);return s}function Wt(n){let t=document.createElement("input");return Object.
assign(t,{className:"entry",...n}),t}function ro(n,t){return f("label","field",f("span","caption",n),Wt(t))}function Tt({id:n,label:t,look:e="secondary"},o,...s){
let r=Object.assign(document.createElement("form"),{id:n,className:"form"}),i=Object.assign(document.createElement("button"),{className:e,textContent:t}),a=Object.
assign(f("p","refusal"),{role:"alert"});return r.append(...s,i,a),r.onsubmit=async c=>{c.preventDefault(),i.disabled=!0,k(a,"");try{await o(Object.fromEntries([
...r.querySelectorAll("input")].map(({name:l,value:d})=>[l,d]))),r.reset()}catch(l){k(a,Mt(l))}i.disabled=!1},r}function Re(n,t,e){let o=n.map(s=>{let i=_("",()=>{
for(let a of o)a.ariaPressed=String(a===i);e(s)},s.title);return i.dataset.tab=s.name,i});return(o.find(({dataset:s})=>s.tab===t)??o[0])?.click(),f("div","tabs",
...o)}var Le=(n="")=>ro("Name",{name:"name",required:!0,autocomplete:"username",spellcheck:!1,defaultValue:n}),io=(n,t="password")=>ro(n,{name:t,type:"password",required:!0,
autocomplete:"current-password"}),bn=n=>ro(n,{name:"password",type:"password",required:!0,autocomplete:"new-password",placeholder:`${mn.leastPassword} character\
s or more`});var W=class{constructor(t,e=sessionStorage){this.key=t;this.storage=e}key;storage;get value(){try{return JSON.parse(this.storage.getItem(this.key)??"null")??void 0}catch{
return}}set value(t){t===void 0?this.storage.removeItem(this.key):this.storage.setItem(this.key,JSON.stringify(t))}};var ao=new W("player",localStorage),co=new W("player"),lo=n=>new W(`open:${n}`,localStorage),mo=fn(),Be,wn=()=>co.value??ao.value,fo=({id:n})=>(lo(n).value??mo)!==
mo;function hi({welcome:n,profile:t,tokens:e}){if(!n||!e)return;let{id:o,name:s}=t??n.player;Be=o,co.value=void 0,((ao.value?.id??o)===o?ao:co).value={id:o,name:s,
...e},lo(o).value=mo}function er(){Be&&lo(Be).value===mo&&(lo(Be).value=void 0)}function ui(){let n=Be??wn()?.id;for(let t of[co,ao])t.value?.id===n&&(t.value=void 0);
Be=void 0}addEventListener("pagehide",er);var nr=new W("visit");async function ho({name:n,start:t=""},e){let{url:o,verifier:s}=await Qs(location.href,t,location.origin+location.pathname);nr.value={method:n,
verifier:s,purpose:e},location.assign(o)}function pi(){let{code:n,state:t,error:e}=Object.fromEntries(new URLSearchParams(location.hash.slice(1)));if(n===void 0&&
e===void 0)return;history.replaceState(null,"",location.pathname);let o=nr.value;if(nr.value=void 0,!o)return;let{method:s,verifier:r,purpose:i}=o,a=new Error(`\
the provider did not sign you in (${e||"no reason given"})`);return{purpose:i,login:n?Promise.resolve({method:s,code:n,state:t,verifier:r}):Promise.reject(a)}}async function or(n){let t=b("ways-in");t.replaceChildren(),dt("title");try{t.replaceChildren(...yl(n,await yn(location.href))),t.querySelector("input")?.focus()}catch(e){
let o=_("secondary",()=>or(n),"Try again");t.replaceChildren(f("p","refusal",`The server cannot be reached. ${Mt(e)}`),o)}}function yl(n,t){let e=s=>t.some(r=>r.
name===s),o=[];e("guest")&&o.push(wl(n)),e("password")&&o.push(vl(n));for(let s of t.filter(({start:r})=>r))o.push(Y("secondary provider",()=>ho(s,"sign_in"),`C\
ontinue with ${s.title}`));return o.length===0&&o.push(f("p","","This server lets players in only through its own launcher.")),n.kept&&o.unshift(bl(n.kept,n.resume)),
n.notice&&o.unshift(f("p","panel note",n.notice)),o}function bl(n,t){let[e,o]=fo(n)?["is open in another window","Play here instead"]:["is signed in on this dev\
ice","Continue"];return f("p","panel note",f("span","",lt(n),` ${e}.`),_("small",t,o))}function wl({signIn:n,kept:t}){let e=Wt({id:"name",name:"name",ariaLabel:"\
Your name",placeholder:"Your name",spellcheck:!1});return Tt({id:"guest",label:t?"Play as another guest":"Play as a guest",look:"primary"},({name:s})=>n({name:s}),
e)}function vl({signIn:n}){let t=r=>({name:i,password:a})=>n({login:{method:"password",name:i,password:a,register:r}}),e={"Sign in":Tt({id:"sign-in",label:"Sign\
 in"},t(!1),Le(),io("Password")),"New account":Tt({id:"register",label:"Register"},t(!0),Le(),bn("Password"))},o=f("div",""),s=Object.entries(e).map(([r,i])=>({
name:i.id,title:r,form:i}));return f("section","panel box",Re(s,"sign-in",({form:r})=>o.replaceChildren(r)),o)}var sr=new W("game",localStorage),uo=new URLSearchParams(location.search).get("game")??sr.value,gi=()=>uo,yi=n=>n.find(({name:t})=>t===uo)??n[0];function po(n,t){
uo=sr.value=n;let e=new URL(location.href);t.length>1?e.searchParams.set("game",n):e.searchParams.delete("game"),history.replaceState(null,"",e)}sr.value=uo;var yo={KeyW:"forward",ArrowUp:"forward",KeyS:"back",ArrowDown:"back",KeyA:"left",ArrowLeft:"left",KeyD:"right",ArrowRight:"right"},go=class{constructor(t,e,o,s){
this.client=t;this.camera=e;this.minimap=o;let r=(i,a)=>addEventListener(i,a,{signal:s});r("keydown",i=>{this.shift=i.shiftKey,!i.ctrlKey&&!i.metaKey&&!i.altKey&&
this.#r(i.code)&&i.preventDefault()}),r("keyup",i=>{this.shift=i.shiftKey,this.#i(i.code)}),r("mousemove",i=>this.#o(i)),r("mousedown",i=>{i.preventDefault(),this.#o(
i),i.target===e.canvas&&this.#r(`Mouse${i.button}`),i.target===o&&this.#s(i)}),r("mouseup",i=>{this.#o(i),this.#i(`Mouse${i.button}`)}),r("wheel",({deltaY:i})=>i&&
this.bindings?.actionFor(i<0?"WheelUp":"WheelDown")?.()),r("contextmenu",i=>i.preventDefault()),r("blur",()=>{this.shift=!1,this.#i(...this.#n.keys())})}client;camera;minimap;bindings;shift=!1;#t={
x:innerWidth/2,y:innerHeight/3};#e;#n=new Map;get held(){return[...this.#n.values()].flatMap(t=>t??[])}get pointer(){return this.#e??this.camera.toMap(this.#t)}aim(){
let{x:t,y:e}=this.pointer;this.client.battle?.controls.aim(t,e)}#o(t){this.#t={x:t.clientX,y:t.clientY},this.shift=t.shiftKey,this.aim()}#s({offsetX:t,offsetY:e,
button:o}){let{width:s=0,height:r=0}=this.client.battle?.terrain??{};this.#e={x:t/this.minimap.clientWidth*s,y:e/this.minimap.clientHeight*r},this.bindings?.actionFor(
`Minimap${o}`)?.(),this.#e=void 0}#r(t){if(this.#n.has(t))return!0;let e=this.bindings?.actionFor(t),o=e?void 0:this.bindings?.held[t];return!e&&!o?!1:(this.#n.
set(t,o),this.client.battle?.controls.hold(...this.held),e?.(),!0)}#i(...t){for(let e of t)this.#n.delete(e)&&this.bindings?.release?.(e);this.client.battle?.controls.
hold(...this.held)}};var Et="#4fa8f5",bi=["#f2604a","#f0b43c","#c47cf0","#5fd69b","#f07cb8","#d8dc6a","#f4f1e8","#3fd8e0","#ff8a2a","#8a7bff","#c9976a","#e03fd0","#8fe03a","#9aa7b5",
"#d63a68"],$e=n=>n.seat>=0,yt=n=>n.team<0,Vt=({teams:n,seats:t})=>n===t&&n>2,wi=n=>Math.max(0,n.team);function mt(n,t){return t===wi(n)?Et:bi[(t<n.team?t:t-1)%bi.
length]??"#c9ccd1"}function Bt(n,t){return t>=n.scene.teams?"Attackers":Vt(n.scene)?bt(n,t):t===n.team?"Allies":n.scene.teams===2&&!yt(n)?"Enemies":`Team ${t+1}`}
function be(n){return Array.from({length:n.scene.teams},(t,e)=>(wi(n)+e)%n.scene.teams)}var vi=new Map,xi=(n,t)=>vi.set(n,t),bo=(n,t)=>mt(n,n.teamOf(t)),bt=(n,t)=>n.
roster.get(t)?.name??vi.get(n.scene.game)?.[t]??`Bot ${t+1}`;function wo(n,t,...e){let o=Object.entries(n).filter(([s])=>t.some(r=>r[s])).map(([s,r])=>{let i=f("div","bar");return K(i,r/Math.max(1,...t.map(a=>a[s]??0))),f(
"div","",f("span","caption",s),i)});return f("div","facts",...o,f("p","",...e))}var O={x:0,y:0},P=Math.PI*2,J=n=>n/360*P,M=(n,t=0,e=1)=>Math.max(t,Math.min(e,n)),U=(n,t,e)=>n+(t-n)*e,I=(n,t)=>Math.hypot(t.x-n.x,t.y-n.y),ft=(n,t)=>Math.atan2(
t.y-n.y,t.x-n.x),H=(n,t)=>U(n,t,Math.random()),Xt=(n,t)=>Math.atan2(Math.sin(t-n),Math.cos(t-n)),ht=(n,t)=>1-Math.exp(-n*t);function at(n,t,e){let o=M((e-n)/(t-
n));return o*o*(3-2*o)}function S(n,t,e,o=0){let[s,r]=[Math.cos(t),Math.sin(t)];return{x:n.x+e*s-o*r,y:n.y+e*r+o*s}}function $t(n,t){let e=Math.imul(n,668265261)^
Math.imul(t+40503,374761393);return e=Math.imul(e^e>>>15,2246822507),e=Math.imul(e^e>>>13,3266489909),(e>>>8)/2**24}function Q(n,t){let e=$t(n,t)*16777216;return()=>$t(
e++,t)}function Z(n,t){let e=Math.floor(n),o=Math.floor(t),s=at(0,1,n-e),r=U($t(e,o),$t(e+1,o),s),i=U($t(e,o+1),$t(e+1,o+1),s);return U(r,i,at(0,1,t-o))}var xl='"Segoe UI", system-ui, "Liberation Sans", sans-serif';function At(n,t){let e=n.getContext("2d",t);if(!e)throw new Error("this browser has no 2D canvas");
return e}function X(n,t=n,e){return At(Object.assign(document.createElement("canvas"),{width:n,height:t}),e)}function Zt(n,t,e){let o=(r,i)=>Number.parseInt(r.slice(
i,i+2),16);return`#${[1,3,5].map(r=>Math.round(o(n,r)*(1-e)+o(t,r)*e)).map(r=>r.toString(16).padStart(2,"0")).join("")}`}var g=(n,t)=>Zt(n,t>0?"#fff8e0":"#0a101\
8",Math.abs(t));function v(n,t,e,o,s){n.beginPath(),n.arc(t,e,o,0,P),n.fillStyle=s,n.fill()}function j(n,t,e,o,s,r=1){n.beginPath(),n.arc(t.x,t.y,e,-P/4,(r-.25)*
P),x(n,o,s)}function y(n,t,e,o,s,r,i=0){n.beginPath(),n.roundRect(t-o/2,e-s/2,o,s,i),n.fillStyle=r,n.fill()}function q(n,t,e){n.beginPath();for(let{x:o,y:s}of t)
n.lineTo(o,s);n.closePath(),n.fillStyle=e,n.fill()}var vo=[[1,0],[-.7,.75],[-.3,0]];function nt(n,t,e){let o=e.map(([s,r])=>({x:s*n,y:r*t}));return[...o,...o.map(
({x:s,y:r})=>({x:s,y:-r})).reverse()]}function R(n,t,e,o,s){n.beginPath(),n.moveTo(t.x,t.y),n.lineTo(e.x,e.y),x(n,o,s)}function x(n,t,e){n.strokeStyle=t,n.lineWidth=
e,n.stroke()}function A(n,t,e,o){n.save(),n.translate(t.x,t.y),n.rotate(e),o(),n.restore()}function ot(n,t,e){n.setLineDash(t),e(),n.setLineDash([])}function N(n,t,e){
let o=n.globalAlpha;n.globalAlpha=o*M(t),e(),n.globalAlpha=o}function wt(n,t,{x:e,y:o},s,r){n.font=`700 9.5px ${xl}`,n.textAlign="center",n.lineJoin="round",n.strokeStyle=
"#0b1018c0",n.lineWidth=2.2,n.strokeText(t,e,o,r),n.fillStyle=s,n.fillText(t,e,o,r)}function xo(n){let t=J(n.get("body.heading"));return{x:n.get("body.x"),y:n.get("body.y"),heading:t,traits:n.kind.traits}}function ko({x:n,y:t,heading:e,kind:o}){
return{x:n,y:t,heading:J(e),traits:o.traits}}function E(n){let t=n?.circles?.map(({x:e=0,y:o=0,radius:s})=>Math.hypot(e,o)+s)??[];return Math.max(4,Math.hypot(n?.
length??0,n?.width??0)/2,...t)*Ie(n)}var Ie=n=>n?.scale??1,Ft=n=>(n?.height??0)*Ie(n),Rt=n=>!!(n?.length&&n.width),we=n=>n.flight?.altitude??0;function ve(n,t){
return t.heightAt(n.x,n.y)+we(n.traits)+Ft(n.traits.body)}function z(n){let[t,e]=[E(n)*1.6,Ie(n)];return{length:(n?.length??0)*e||t,width:(n?.width??0)*e||t}}function xe(n){
let t=Ie(n);return n?.circles?.length?n.circles.map(({x:e=0,y:o=0,radius:s})=>({x:e*t,y:o*t,radius:s*t})):[{x:0,y:0,radius:E(n)*.8}]}function Fe(n,t){let{body:e}=n.
traits,{x:o,y:s}=S({x:0,y:0},-n.heading,t.x-n.x,t.y-n.y);if(!Rt(e))return xe(e).some(a=>Math.hypot(o-a.x,s-a.y)<=a.radius);let{length:r,width:i}=z(e);return Math.
abs(o)<=r/2&&Math.abs(s)<=i/2}function ki(n,t){let e=E(n.traits.body);if(I(n,t)>e+E(t.traits.body))return!1;for(let o=n.y-e;o<=n.y+e;o+=2)for(let s=n.x-e;s<=n.x+
e;s+=2)if(Fe(t,{x:s,y:o})&&Fe(n,{x:s,y:o}))return!0;return!1}function vt(n){let t=n.kind.traits.health?.points;return t?M(n.get("health.points",t)/t):1}var Gt="#15101a",vn="#08060c60",xn=n=>x(n,Gt,.9);function st(n,t,e,o,s,r){n.beginPath(),n.ellipse(t,e,o,s,0,0,P),n.fillStyle=r,n.fill()}function tt(n,t,e,o,s,r){
st(n,t,e,o,s,r),xn(n)}function V(n,t,e,o,s,r,i=.8){y(n,t,e,o,s,r,i),xn(n)}function D(n,t,...e){q(n,e.map(([o,s])=>({x:o,y:s})),t),xn(n)}function kn(n,t,e=1){let s=X(
160,160*e);return s.setTransform(160/2/n,0,0,160/2/n,160/2,160*e/2),s.lineJoin="round",t(s),s.canvas}var[It,_e,Pn,Pi]=["#aab2bd","#4a505c","#96602f","#d9a441"],Po=(n,t,e=Pn)=>D(n,e,[t-1,0],[t+2,0],[t+1,5],[t-2,5]),Mi=n=>D(n,Pn,[-11,-.5],[-2,-1.5],[-2,1.8],[-11,
4]),Mn={grenade(n){V(n,0,-4.4,3,2.4,It),tt(n,0,0,3.8,4.4,"#6f9040");for(let t of[-1.4,1.4])y(n,0,t,6.6,.6,"#30451c");y(n,0,0,.6,8,"#30451c")},bomb(n){R(n,{x:2,y:-6},
{x:5,y:-9},"#e3cf9c",1.2),V(n,1.5,-5.6,3.6,2.6,It),tt(n,0,.5,6.4,6.4,"#3a3d4d"),st(n,-2.2,-1.8,1.9,1.4,"#a9b0c8")},remote_bomb(n){R(n,{x:2,y:-2},{x:4,y:-9},It,.9);
for(let t of[-2.8,0,2.8])V(n,0,t,13,2.8,"#d4482f",1.2);V(n,0,0,4.6,9.4,_e)},mine(n){for(let t of[-5.5,0,5.5])D(n,It,[t-1.3,0],[t*1.25,t?-4:-6],[t+1.3,0]);tt(n,0,
1.2,7.5,4.2,"#3d434c"),tt(n,0,0,5.4,2.8,"#6b7480")}},Ti={pistol(n){Po(n,-3),V(n,1,-.6,11,3,It),y(n,5,-2.5,1,1,It)},rifle(n){Mi(n),V(n,8,-.5,9,1.6,It,0),D(n,_e,[
.5,1],[3.5,1],[5,6],[2,6.5]),V(n,1,-.3,11,3.4,_e)},shotgun(n){Mi(n),D(n,Pi,[-3,-1.5],[7,-1.5],[12,-3.8],[12,3.4],[7,1.2],[-3,1.2]),V(n,2,1.8,6,2,Pn)},rocket_launcher(n){
Po(n,0,_e),D(n,"#e8552f",[8,-3.4],[13,-1],[8,1.4]),V(n,-1,-1,19,4.8,"#62793f");for(let t of[-10,7.5])V(n,t,-1,2.2,6.2,_e)},phase_gun(n){Po(n,-5,_e),V(n,4,-.6,12,
1.6,It),tt(n,-3,-.8,5,3.2,"#8a55d6");for(let t of[3.5,6.5])V(n,t,-.6,1.5,7.5-t/2,"#dcb8ff");tt(n,10.4,-.6,1.8,1.8,"#f3e2ff")},louse_launcher(n){Po(n,-5),D(n,Pi,
[3,-2],[11,-3.4],[11,2.4],[3,1]),V(n,-2,-1.2,11,7,"#7fc23c",3),st(n,-2,-1,3.2,1.9,"#efffc4")},anti_louse_gun(n){V(n,-9,-.6,5,1.2,Pn),V(n,-11,-.6,1.6,5,Pn),V(n,1,
-.6,16,3.2,"#55c4d8"),tt(n,6,3,3.2,3,It),D(n,It,[9,-1.8],[12.5,-.6],[9,.6])}};function Mo(n,t=""){(Ti[t]??Mn[t]??Ti.pistol)?.(n)}var ke={cross(n,t){y(n,0,0,9,3.2,
t,.5),y(n,0,0,3.2,9,t,.5)},bullet(n){for(let t of[-3.2,0,3.2])D(n,"#ffe9a8",[t-1.3,4],[t-1.3,-2],[t,-4.6],[t+1.3,-2],[t+1.3,4])},rocket:n=>D(n,"#fff1dc",[0,-5.4],
[2,-2],[2,2],[4,4.8],[-4,4.8],[-2,2],[-2,-2]),haste:(n,t)=>D(n,t,[2,-5.4],[-3.6,1],[-.4,1],[-2,5.4],[3.6,-1.2],[.4,-1.2]),regeneration:(n,t)=>D(n,t,[0,4.8],[-4.8,
-.4],[-4.2,-3.4],[-2,-4.2],[0,-2.2],[2,-4.2],[4.2,-3.4],[4.8,-.4]),quad_damage:(n,t)=>Si(n,"\xD74",t),mystery:(n,t)=>Si(n,"?",t),poison(n,t){V(n,0,3,4.6,3.6,t),
tt(n,0,-1,4.4,3.8,t);for(let e of[-1.7,1.7])v(n,e,-.6,1.15,"#15101a")},gadget(n,t){let e=Array.from({length:16},(o,s)=>{let[r,i]=[s*Math.PI/8,s%2?3.4:5.2];return[
Math.cos(r)*i,Math.sin(r)*i]});D(n,t,...e),v(n,0,0,1.5,"#15101a")}};function Si(n,t,e){Object.assign(n,{font:"900 10px sans-serif",textAlign:"center",strokeStyle:"\
#15101a",lineWidth:1.8,fillStyle:e}),n.strokeText(t,0,3.6,11),n.fillText(t,0,3.6,11)}var Oi=["#7dbb4a","#62ad5c","#9bbd48","#6fb878"],Ci=P/8;function te(n,t){let{heading:e,walked:o=0,pace:s=O,wincing:r}=t,i=E(t.traits.body)/10,a=Math.round(e/Ci)*
Ci,c={x:Math.cos(a),y:Math.round(Math.sin(a)*100)/100},l=r?"#ffffff":Oi[t.seat%Oi.length]??"#7dbb4a",d=r?"#ffd9d0":t.color,[m,h]=[Math.sin(o/7),Math.min(1,Math.
hypot(s.x,s.y))];n.save(),n.lineJoin="round",n.scale(1.1*i**1.6,1.1*i**1.2),st(n,0,9.5,9.5,3.8,vn);for(let u of[-1,1]){let p=m*u,w={x:u*(1.6+Math.abs(c.y)*1.8)+
p*s.x*4.5,y:9+p*s.y*2.6-Math.max(0,p)*h*1.5};R(n,{x:u*2,y:4},w,g(l,-.45),2.4),tt(n,w.x+c.x*1.2,w.y,3.1,1.9,"#5d3c22")}n.translate(0,-Math.abs(m)*h*1.3),c.y<0&&Ei(
n,t,l),D(n,d,[-4.6,-4],[4.6,-4],[6.4,6],[3,4.8],[0,6.6],[-3,4.8],[-6.4,6]),y(n,0,2.2,10.8,1.8,"#3b2616"),c.y>=0&&y(n,c.x*3.4,2.2,2.2,2.2,"#ffd75e"),A(n,{x:c.x*1.2,
y:-8.4},0,()=>kl(n,c,l,d,i)),c.y>=0&&Ei(n,t,l),n.restore()}function Ei(n,{heading:t,weapon:e,recoil:o=0},s){A(n,{x:0,y:.5},t,()=>{Math.cos(t)<0&&n.scale(1,-1),n.
translate(10-o,0),n.scale(.85,.85),e!==void 0&&Mo(n,e),tt(n,-3.5,2.4,2.2,2.2,s)})}function kl(n,t,e,o,s){let r=.45+Math.abs(t.y)*.55,i=c=>{let[l,d]=[c*5.5*r-t.x*
2,c*14.5*r/s-t.x*6];D(n,e,[l,-2.8],[d,-4.6],[l,2.6]),t.y>=0&&R(n,{x:l,y:0},{x:l+(d-l)*.6,y:-2.6},"#c9776b",1.1)},a=()=>D(n,g(e,.15),[t.x*5-1.3,0],[t.x*11.5,2.2+
t.y*1.6],[t.x*5+1.3,t.x?3:0]);for(let c of[-1,1])i(c);if(t.y<0&&Math.abs(t.x)>.1&&a(),tt(n,0,0,7,6,e),t.y>=0){for(let c of t.y>0?[-1,1]:[0]){let l=t.x*3.2+c*2.9*
t.y;st(n,l,-.4,1.9,1.5,"#ffe95c"),v(n,l+t.x*.7,-.2,.85,Gt),R(n,{x:l+(c||-t.x)*2,y:-2.4},{x:l-(c||-t.x)*1.8,y:-1.3},Gt,.9)}y(n,t.x*2.6,3.7,3.5+t.y*3,1,Gt,.5);for(let c of[
-1,1])y(n,t.x*2.6+c*(1+t.y),3.3,1,1.6,"#fffbe8",.4);Math.abs(t.x)>.1?a():tt(n,0,1.4,1.2,1.6,g(e,.15))}Pl(n,t,o,s)}function Pl(n,t,e,o){let s=t.y<0?-.8:-3.2;if(o>
1.05){for(let r of[-1,1])D(n,"#f1e8cf",[r*3,-6],[r*8.4,-11.5],[r*6.4,-4]);n.beginPath(),n.ellipse(0,s,6.8,8.2+s,0,P/2,P),n.fillStyle="#9aa3b0",n.fill(),xn(n)}else{
let r=-t.x*6||2;D(n,e,[-6.2,s],[-3.6+r*.2,-8],[r*1.2,-12],[3.6+r*.2,-8],[6.2,s])}V(n,0,s-.6,13.6,2.2,g(e,-.25),1)}var Ml=/^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i,To=new Map,Ai=0,rr=()=>Ai;function Ri({look:n}){let t=n?.shape??"";if(Ml.test(t)&&!To.has(t)){let e=Object.assign(new Image,
{src:t}),o=e.decode().then(()=>{To.set(t,{image:e,settled:o}),Ai++},()=>console.warn(`The picture ${t} cannot be loaded. Is it in the folder of --web?`));To.set(
t,{settled:o})}return To.get(t)}var So=n=>Ri(n)?.image,Li=(n,t)=>{Ri(n)?.settled.then(t)};var ee={x:.26,y:.32},ne="#0c142052";function je(n,t){let{body:e}=t.traits,o=Ft(e)||8,s=Math.ceil(o/6);n.beginPath();for(let r=1;r<=s;r++){let i=we(t.traits)+o*r/
s;A(n,{x:t.x+i*ee.x,y:t.y+i*ee.y},t.heading,()=>{if(Rt(e)){let{length:a,width:c}=z(e);n.roundRect(-a/2,-c/2,a,c,2);return}for(let{x:a,y:c,radius:l}of xe(e))n.moveTo(
a+l,c),n.arc(a,c,l,0,P)})}n.fillStyle=ne,n.fill()}var ut=128,Tl=4e3,Sl=2,_t=class{constructor(t,e,o){this.landscape=t;this.terrain=e;this.scenery=o}landscape;terrain;scenery;#t=new Map;#e=[];#n=0;#o=0;#s=0;stain(t){
this.#e.push({...t,madeAt:this.#s})>Tl&&this.#e.shift();for(let e of this.#t.values())ar(e,t,t.reach)&&$i(e,t,1)}draw(t,e,o){this.#s+=o,(e.scale!==this.#n||rr()!==
this.#o)&&this.#t.clear(),this.#o=rr(),this.#n=e.scale;let{origin:s}=e,r=Bi(e,8).map(c=>this.#t.get(ir(c))??this.#r(c));t.resetTransform();for(let c of r)t.drawImage(
c.pen.canvas,s.x+c.x*this.#n,s.y+c.y*this.#n);e.frame(t);let i=Bi(e,ut).find(c=>!this.#t.has(ir(c))),a=r.find(c=>c.stained&&this.#s-c.paintedAt>Sl);i?this.#r(i):
a&&this.#i(a);for(let[c,l]of this.#t)e.shows(l,ut*3)||this.#t.delete(c)}#r(t){let e=X(ut*this.#n,ut*this.#n,{alpha:!1});e.setTransform(this.#n,0,0,this.#n,-t.x*
this.#n,-t.y*this.#n);let o={...t,pen:e,paintedAt:0,stained:!1};return this.#t.set(ir(t),o),this.#i(o),o}#i(t){let{pen:e}=t;t.paintedAt=this.#s,t.stained=!1,this.
landscape.paintGround(e,this.terrain,t,ut),this.#e=this.#e.filter(s=>this.#s-s.madeAt<s.seconds);for(let s of this.#e)ar(t,s,s.reach)&&$i(t,s,1-(this.#s-s.madeAt)/
s.seconds);let o=this.scenery.filter(s=>{let{body:r}=s.traits;return ar(t,s,E(r)*1.2+8+Ft(r)/2)});for(let s of o)je(e,s);for(let s of o)A(e,s,s.heading,()=>this.
landscape.paintScenery(e,s));this.#a(t)}#a({pen:t,x:e,y:o}){let{width:s,height:r}=this.terrain;e>0&&o>0&&e+ut<s&&o+ut<r||(t.save(),t.beginPath(),t.rect(e,o,ut,ut),
t.rect(0,0,s,r),t.fillStyle=this.landscape.walled?"#0e0c14":"#0d1520d8",t.fill("evenodd"),t.setLineDash([12,12]),t.strokeStyle="#ffc85770",t.lineWidth=2,this.landscape.
walled||t.strokeRect(-1,-1,s+2,r+2),t.restore())}},ir=({x:n,y:t})=>`${n} ${t}`;function ar(n,t,e){let o=ut/2;return Math.abs(t.x-n.x-o)<o+e&&Math.abs(t.y-n.y-o)<
o+e}function Bi({bounds:n},t){let e=s=>Math.floor((s-t)/ut)*ut,o=[];for(let s=e(n.top);s<n.bottom+t;s+=ut)for(let r=e(n.left);r<n.right+t;r+=ut)o.push({x:r,y:s});
return o}function $i(n,t,e){n.stained=!0,A(n.pen,t,t.angle,()=>{n.pen.globalAlpha=e,t.paint(n.pen)})}var Tn=64,Fi=new Map;function Ii(n,t,e,o,s){let r=Fi.get(t);if(!r){let i=X(Tn*2);i.setTransform(Tn,0,0,Tn,Tn,Tn),s(i),r=i.canvas,Fi.set(t,r)}n.imageSmoothingEnabled=
!1,n.drawImage(r,e.x-o,e.y-o,o*2,o*2),n.imageSmoothingEnabled=!0}function _i(n,{x:t,y:e},o,s){let r=n.createRadialGradient(t-o*.1,e-o*.12,0,t,e,o);for(let[i,a]of s)
r.addColorStop(i,a);v(n,t,e,o,r)}function G(n,t,e,o){Ii(n,`glow ${o}`,t,e,s=>_i(s,O,1,[[0,o],[.45,`${o}a0`],[1,`${o}00`]]))}function ji(n,t,e,o,s){Ii(n,`billow ${o}\
 ${s}`,t,e,r=>{let i=Q(s,7),a=g(o,-.18);for(let c=14,l=0;l<c;l++){let d=S(O,l*P*.382+i(),.66*Math.sqrt(1-l/c));_i(r,d,.22+i()*.12+l*.012,[[0,g(o,.16)],[.7,`${o}\
d8`],[1,`${a}00`]])}})}var Sn=({look:n},t)=>n?.color||t;function Ni(n,t){let{traits:e}=t,o=Sn(e,"#3a3238");A(n,t,0,()=>{e.area_effect?Ol(n,t,e.area_effect.radius,o):e.teleporter?(v(n,
0,0,e.teleporter.radius+5,"#8a8798"),x(n,Gt,1.2),ot(n,[1,7],()=>j(n,O,e.teleporter?.radius??0,Gt,10)),v(n,0,0,e.teleporter.radius,g(o,-.8))):e.look&&(y(n,0,2,30,
28,"#211c24c0",5),ot(n,[7,4],()=>x(n,`${o}a0`,1.4)))})}function Ol(n,{x:t,y:e},o,s){for(let[r,i]of[[1.5,-.7],[0,-.3],[-4,-.05]]){let a=Q(t,e);for(let c=0;c<9;c++){
let l=S(O,c/9*P,o*(.3+a()*.25));v(n,l.x,l.y,Math.max(1,o*(.36+a()*.14)+r),g(s,i))}}}function Oo(n,t,e){let o=Sn(t,"#b6ff5c");if(t.teleporter){let{radius:r}=t.teleporter;
N(n,.55+Math.sin(e*3)*.15,()=>G(n,O,r*1.9,o));for(let i=0;i<5;i++){let a=1-(e*.6+i/5)%1;A(n,O,e*3+i*2.4,()=>j(n,O,r*a,g(o,.7),.4+a*1.4,.45))}}if(!t.area_effect)
return;let{radius:s}=t.area_effect;t.lifetime&&N(n,.5,()=>G(n,O,s*1.25,o));for(let r=0;r<7;r++){let i=e*.8+r/7,a=Q(Math.floor(i),r),c=S(O,a()*P,a()*s*.7);N(n,1-
(i%1)**3,()=>j(n,c,.5+i%1*3,g(o,.6),.9))}}function Cl({pickup:n,explodes:t,releases:e},o){let s=n?.modifiers?.[0]??n?.gives?.[0]?.kind;return s?[o[s]?.look?.shape??
""].find(r=>r in ke)??"gadget":n?.repair?"cross":t||e?"poison":"mystery"}function Co(n,t,e,o){let[s,r]=[Sn(t,"#c9a24a"),Cl(t,e)];N(n,.3+Math.sin(o*4)*.1,()=>G(n,
O,24,s)),st(n,0,10,10,3.2,vn),n.translate(0,Math.sin(o*3)*1.3-1),V(n,0,-7.5,18,6,g(s,.25),1.2),V(n,0,1.5,18,15,g(s,-.18),1.2);for(let i of[-1,1])y(n,i*7.4,-.6,2.2,
18.6,"#2b2130a0");n.translate(0,1.5),ke[r]?.(n,r==="cross"&&!t.pickup?.up_to?"#e0362c":"#fffbe8")}function Eo(n,t,e){let o=Sn(t,"#b6ff5c");N(n,.55,()=>G(n,O,t.sight?
34:18,o));for(let s=0;s<6;s++){let[r,i]=[((s>>1)-1)*3.2,s%2?1:-1];R(n,{x:r,y:0},{x:r*1.5+Math.sin(e/3+s*2.1)*2,y:i*7.4},Gt,1.1)}for(let s of[-1,1])R(n,{x:6,y:s},
{x:11,y:s*3.6},g(o,.5),.7);tt(n,5.2,0,2.8,2.8,g(o,-.45)),tt(n,-1,0,6.2,4.6,o);for(let s of[-4,-1.4,1.2])y(n,s,0,.6,7.4,g(o,-.4));st(n,-1,-.8,3.6,1.5,"#ffffffb0")}
function Ao(n,t,e,o){let[s,r]=[E(t.body),t.look?.shape??""];st(n,0,s*.7,s,s*.45,vn);let i=Mn[r];if(i){i(n);let c=r==="bomb"?{x:5,y:-9}:r==="grenade"?{x:0,y:-5}:
O,l=t.lifetime?.quietly?e:"#ffb338";o&&G(n,c,7,l),v(n,c.x,c.y,1.5,o?"#ffffff":l);return}let a=Sn(t,"#8a5a2b");n.scale(s/11,s/11),V(n,0,-1,20,22,a,6);for(let c of[
-5,0,5])y(n,c,0,.6,19,g(a,-.45));for(let c of[-4.5,6])y(n,0,c,19.6,2,"#3d414c");tt(n,0,-10,8.4,3.4,g(a,.25)),t.explodes&&(n.translate(0,1),n.scale(.8,.8),ke.poison?.(
n,"#ff6a4d"))}var jt=24,El=20,On=130,Al="#6d6a7c",Rl={dirt:"#6e5d4c",rock:"#66707e",mud:"#4f5f58",sand:"#8d7852"},qi=(n,t,e)=>Rl[n.textureAt(t,e)??""]??"#625c58",Hi=(n,t)=>`${Math.
round(n)} ${Math.round(t)}`,Ne=class{walled=!0;torches;masonry;#t;#e;constructor(t){let e=t.filter(({traits:o})=>o.opaque);this.#e=new Set(e.map(({x:o,y:s})=>Hi(
o,s))),this.#t=t.filter(({traits:o})=>!o.body),this.masonry=t.filter(({traits:o})=>o.body).map(({x:o,y:s,heading:r,traits:i})=>{let a={...i.body,height:Math.min(
18,Ft(i.body))};return{x:o,y:s,heading:i.opaque?0:r,traits:{...i,body:a}}}),this.torches=e.filter(o=>this.#n(o,0,1)&&Math.round((o.x+o.y*2)/48)%4===0).map(({x:o,
y:s,traits:r})=>({x:o,y:s+z(r.body).width/2-13}))}paintGround(t,e,o,s){let r=a=>Math.floor(a/jt)-1,i=({x:a,y:c},l)=>Math.max(Math.abs(a-o.x-s/2),Math.abs(c-o.y-
s/2))<s/2+l;t.fillStyle="#2a2429",t.fillRect(o.x,o.y,s,s);for(let a=r(o.y);a*jt<o.y+s+jt;a++)for(let c=r(o.x);c*jt<o.x+s+jt;c++)Ll(t,e,(c+.5)*jt,(a+.5)*jt);for(let a of this.#t)
i(a,128)&&Ni(t,a);t.globalCompositeOperation="lighter";for(let{x:a,y:c}of this.torches.filter(l=>i(l,On+24))){let l=t.createRadialGradient(a,c+20,0,a,c+20,On);for(let[
d,m]of["#ff8a3058","#ff7a2020","#ff7a2008","#ff7a2000"].entries())l.addColorStop(d/3,m);t.fillStyle=l,t.fillRect(a-On,c,On*2,On+20)}t.globalCompositeOperation="\
source-over"}paintScenery(t,e){let{length:o,width:s}=z(e.traits.body),[r,i]=[Q(e.x,e.y),e.traits.look?.color||Al];if(!e.traits.opaque){y(t,0,0,o-2,s-2,g(i,-.55),
3),x(t,"#14111a",1.2),cr(t,{x:0,y:-3},o-5,s-11,3,g(i,.08),r);return}let a=this.#n(e,0,1)?El:0;if(y(t,0,0,o+.5,s+.5,g(i,-.85)),cr(t,{x:0,y:-a/2},o,s-a,a?2:3,g(i,
-.7),r),a){cr(t,{x:0,y:(s-a)/2},o,a,3,g(i,-.08),r),y(t,0,s/2-2.5,o,5,"#0c0a1040");for(let l=0;l<3;l++)st(t,(r()-.5)*36,s/2-2,2+r()*5,2,"#55783a70")}let c=(l,d,m,h)=>{
y(t,l,d,m+1,h+1,"#14111a"),y(t,l,d,m,h,g(i,.12))};for(let l of[-1,1])this.#n(e,l,0)&&c(l*(o/2-2),-a/2,4,s-a);this.#n(e,0,-1)&&c(0,2-s/2,o,4),a&&c(0,s/2-a-1,o,4)}paintOverview(t,e){
let{cell:o,width:s,height:r}=e;for(let i=0;i<r;i+=o)for(let a=0;a<s;a+=o)y(t,a+o/2,i+o/2,o*1.5,o*1.5,g(qi(e,a,i),.2));for(let{x:i,y:a,traits:c}of this.masonry){
let{length:l,width:d}=z(c.body);y(t,i,a,l+2,d+2,c.opaque?"#1b1822":"#4c4858")}for(let{x:i,y:a,traits:c}of this.#t)c.look?.color&&v(t,i,a,c.dispenser?9:20,c.look.
color)}#n({x:t,y:e,traits:o},s,r){let{length:i,width:a}=z(o.body);return!this.#e.has(Hi(t+s*i,e+r*a))}};function zi(n,{x:t,y:e},o){let s=Z(o*7,t+e);R(n,{x:t,y:e+
7},{x:t,y:e},"#2a1a10",2.6),y(n,t,e+1,5.5,2.4,"#17141c",1),N(n,.3+s*.2,()=>G(n,{x:t,y:e-3},17,"#ff9a38")),st(n,t+s-.5,e-4-s,3,4.6+s*1.6,"#ff7a22"),st(n,t,e-2.6,
1.7,2.8+s,"#ffe9a0")}function cr(n,t,e,o,s,r,i){let a=o/s;for(let c=0;c<s;c++){let l=c%2?[0,.16666666666666666,.5,.8333333333333334,1]:[0,.3333333333333333,.6666666666666666,
1];for(let[d,m]of l.slice(1).entries()){let h=l[d]??0,[u,p]=[t.x+(h+m-1)/2*e,t.y+(c+.5-s/2)*a];y(n,u,p,(m-h)*e-1,a-1,g(r,i()*.12-.08),1)}}}function Ll(n,t,e,o){
let s=Q(e,o),r=Math.max(0,Z(e/110,o/110)-.6)*1.3,i=g(Zt(qi(t,e,o),"#46602f",r),s()*.13-.1-Z(e/70+9,o/70)*.1),a=$t(o,e)<.14?[-.25,.25].flatMap(u=>[-.25,.25].map(
p=>[u,p])):[[0,0]],c=jt/Math.sqrt(a.length)-1.1;for(let[u,p]of a){let[w,C]=[e+u*jt,o+p*jt];y(n,w,C,c,c,g(i,.07),2),y(n,w+.4,C+.5,c-.8,c-1,i,2)}let l=()=>({x:e+(s()-
.5)*19,y:o+(s()-.5)*19});for(let u=0;u<4;u++){let p=l();v(n,p.x,p.y,.4+s()*.9,u%2?"#00000020":"#ffffff10")}let[d,m,h]=[s(),l(),l()];if(d<.13)R(n,m,h,"#1c171c70",
.7),R(n,h,{x:e+11,y:h.y+3},"#1c171c50",.6);else if(d<.142){let u={x:m.x+7,y:m.y+(h.y-m.y)/3};R(n,m,u,"#b9b09a",1.5);for(let p of[m,u])for(let w of[-1,1])v(n,p.x,
p.y+w,1.2,"#b9b09a")}}var Bl=30,He=class{constructor(t,e){this.map=t;this.view=e;this.#t=X(Math.ceil(t.width/t.mark_size),Math.ceil(t.height/t.mark_size))}map;view;#t;#e="";draw(t){let e=this.
view.having("chart.explored").map(i=>[i.get("chart.first"),i.get("chart.explored")]);if(e.length===0)return;let o=this.#t,{width:s,height:r}=o.canvas;if(e.join()!==
this.#e){this.#e=e.join(),o.fillStyle="#070b12",o.fillRect(0,0,s,r);for(let[i,a]of e)for(let c=0;c<Bl;c++)a>>c&1&&o.clearRect((i+c)%s,Math.floor((i+c)/s),1,1)}t.
drawImage(o.canvas,0,0,s*this.map.mark_size,r*this.map.mark_size)}};var $l=500,Fl=[[0,0],[.16,.3],[.22,.1],[.5,.13],[1,0]],Wi={x:7,y:-4},Il=[["chip","wave","puff"],["light","flame","spark"]],Ro=class{#t=[];add(t){this.#t.push({...t,
age:0})>$l&&this.#t.shift()}update(t){let e=1-ht(4.5,t);for(let o of this.#t){let{angle:s=0,speed:r=0}=o,i=o.form==="puff"?1:0;o.x+=(Math.cos(s)*r+Wi.x*i)*t,o.y+=
(Math.sin(s)*r+Wi.y*i)*t,o.speed=r*e,o.age+=t/o.seconds}this.#t=this.#t.filter(o=>o.age<1)}draw(t){t.save();for(let e of Il){for(let o of this.#t)e.includes(o.form)&&
_l(t,o,o.age);t.globalCompositeOperation="lighter"}t.restore()}};function _l(n,t,e){let{x:o,y:s,color:r,angle:i=0,speed:a=0,opacity:c=1}=t,l=U(...t.size,1-(1-e)**
2);switch(n.globalAlpha=c*(1-e**(t.form==="chip"?4:1.4)),t.form){case"puff":ji(n,t,l,r,Math.floor(Math.abs(i)*100)%3);break;case"light":G(n,t,l,r);break;case"wa\
ve":j(n,t,l,r,3*(1-e));break;case"spark":{let d=1+a*.035;R(n,t,{x:o-Math.cos(i)*d,y:s-Math.sin(i)*d},r,l);break}case"chip":A(n,t,i+a/12,()=>{n.fillStyle=r,n.fillRect(
-l,-l/2,l*2,l)});break;case"flame":A(n,t,i,()=>{q(n,nt(l,l,Fl),r)});break}}var Lo="#b9a47c",lr="#3a3734",Bo="#c9c6bd",dr="#ff7a22",$o="#ffe3a0",oe=class{constructor(t,e){this.ground=t;this.camera=e}ground;camera;particles=new Ro;muzzleFlash(t,e,o){
this.emit(t,{form:"flame",color:$o,seconds:.1,size:[o*6,o*8],angle:e}),this.emit(t,{form:"light",color:dr,seconds:.14,size:[o*6,o*8],opacity:.7});for(let s=1.5;s<
o*1.2;s++){let r={angle:e+H(-.5,.5),speed:H(20,110),opacity:.4};this.emit(t,{form:"puff",color:Bo,seconds:H(.5,1),size:[o,o*3.5],...r})}}ricochet(t,e){e?(this.emit(
t,{form:"light",color:$o,seconds:.12,size:[6,10]}),this.burst(t,6,190,{form:"spark",color:$o,seconds:.3,size:[1.1,.5]})):(this.burst(t,3,35,{form:"puff",color:Lo,
seconds:.7,size:[3,9],opacity:.7}),this.scorch(t,3,8))}explosion(t,e){let o=e;this.emit(t,{form:"wave",color:"#fff4dc",seconds:.35,size:[o*.3,o*1.25],opacity:.6}),
this.burst(t,6,o*4.5,{form:"puff",color:Lo,seconds:.9,size:[o*.15,o*.4],opacity:.5}),this.burst(t,6,o*2.8,{form:"puff",color:lr,seconds:1.5,size:[o*.3,o*.55],opacity:.6}),
this.burst(t,5,o*2.6,{form:"puff",color:"#f0561c",seconds:.6,size:[o*.3,o*.5]}),this.burst(t,4,o*1.7,{form:"puff",color:"#ffb338",seconds:.45,size:[o*.25,o*.42]}),
this.emit(t,{form:"light",color:dr,seconds:.3,size:[o*.8,o*1.1],opacity:.55}),this.emit(t,{form:"light",color:$o,seconds:.15,size:[o*.4,o*.7]}),this.burst(t,12,
o*10,{form:"spark",color:"#ffc060",seconds:.6,size:[1.4,.6]}),this.scorch(t,o*.55,24)}wreck(t,e){this.explosion(t,e*1.3),this.burst(t,14,e*9,{form:"chip",color:"\
#24272b",seconds:2.5,size:[2.4,1.6]}),this.burst(t,4,50,{form:"puff",color:lr,seconds:3.5,size:[e*.25,e*.7],opacity:.45}),this.burst(t,4,40,{form:"light",color:dr,
seconds:2.5,size:[e*.25,2],opacity:.8})}smoulder(t){this.burst(t,1,25,{form:"puff",color:lr,seconds:1.5,size:[3,11],opacity:.6})}exhaust(t){this.burst(t,1,10,{form:"\
puff",color:Bo,seconds:.7,size:[2.2,6.5],opacity:.5})}backblast(t,e){for(let o=0;o<3;o++){let s={angle:e+P/2+H(-.4,.4),speed:H(40,150),opacity:.5};this.emit(t,{
form:"puff",color:Bo,seconds:H(.5,.9),size:[3,10],...s})}}sear(t,e,o){this.emit(t,{form:"light",color:e,seconds:.35,size:[8+o*14,14+o*20]}),this.burst(t,4+o*8,240,
{form:"spark",color:e,seconds:.45,size:[1.3,.5]})}flourish(t,e){this.emit(t,{form:"wave",color:e,seconds:.5,size:[8,38]}),this.burst(t,8,110,{form:"light",color:e,
seconds:.6,size:[4,1]})}downwash(t,e){let o=H(0,P),s={form:"puff",color:Lo,seconds:.7,opacity:.25,angle:o,speed:70};this.emit(S(t,o,e),{...s,size:[4,10]})}shellSmoke(t,e){
this.emit(t,{form:"puff",color:Bo,seconds:.55,size:[e*.8,e*2],opacity:.28})}trackMarks(t){if(!this.camera.shows(t,300))return;let{length:e,width:o}=z(t.traits.body),
s=i=>{i.fillStyle="#2b211244";let[a,c]=t.traits.wheels?[4.5,o*.13]:[2.6,o*.23];for(let l of[-.39,.39])i.fillRect(-a/2,l*o-c/2,a,c)};if(this.ground.stain({x:t.x,
y:t.y,angle:t.heading,reach:o,seconds:14,paint:s}),Math.random()>.35)return;let r=S(t,t.heading,-e/2,o*(Math.random()<.5?-.38:.38));this.burst(r,1,14,{form:"puf\
f",color:Lo,seconds:.9,size:[4,11],opacity:.3})}scorch({x:t,y:e},o,s){let r=i=>{let a=Q(t,e),c={x:0,y:0};for(let l of[1.15,.85,.6]){let d=Array.from({length:26},
(m,h)=>S(c,(h+a())/26*P,o*l*(h%2?.55:.65+a()*.35)));q(i,d,"#24190f30")}v(i,o*.05,o*.06,o*.3,"#a8906440"),v(i,0,0,o*.27,"#17100a70")};this.ground.stain({x:t,y:e,
angle:0,reach:o*1.2,seconds:s,paint:r})}burst(t,e,o,s){for(let r=0;r<e;r++){let i=s.seconds*H(.6,1);this.emit(t,{...s,seconds:i,angle:H(0,P),speed:o*H(.3,1)})}}emit(t,e){
this.camera.shows(t,120)&&this.particles.add({...e,x:t.x,y:t.y})}};var jl=10,Nl=256,Fo=class{constructor(t,e){this.terrain=t;let o=Math.max(8,Math.ceil(Math.max(t.width,t.height)/Nl)),s=Math.ceil(t.width/o);this.cell=o,this.columns=
s,this.rows=Math.ceil(t.height/o),this.seen=new Float32Array(s*this.rows),this.#t=this.seen.map((r,i)=>t.heightAt((i%s+.5)*o,(Math.floor(i/s)+.5)*o)),this.#e=this.#t.
slice(),this.#n=this.#t.slice();for(let r of e)this.#o(this.#e,r)}terrain;cell;columns;rows;seen;#t;#e;#n;survey(t,e){this.seen.fill(0),this.#n.set(this.#e);for(let o of e)
this.#o(this.#n,o);for(let o of t){let s=(o.traits.sight?.range??0)/this.cell,r=ve(o,this.terrain)+(o.traits.sight?.mast??0),i=Math.ceil(s*P*1.3);for(let a=0;a<
i;a++)this.#s(o.x/this.cell,o.y/this.cell,r,a/i*P,s)}}#o(t,e){if(!e.traits.opaque)return;let{cell:o,columns:s}=this,[r,i]=[E(e.traits.body),ve(e,this.terrain)],
a=c=>Math.max(0,Math.floor((c-r)/o));for(let c=a(e.y);c<this.rows&&c*o<e.y+r;c++)for(let l=a(e.x);l<s&&l*o<e.x+r;l++){let d=c*s+l;Fe(e,{x:(l+.5)*o,y:(c+.5)*o})&&
(t[d]=Math.max(t[d]??0,i))}}#s(t,e,o,s,r){let{seen:i,columns:a,rows:c}=this,l=Math.cos(s),d=Math.sin(s),m=Number.NEGATIVE_INFINITY,h=1;for(let u=.5;u<r+2;u++){let p=Math.
floor(t+l*u),w=Math.floor(e+d*u);if(p<0||w<0||p>=a||w>=c)return;let C=w*a+p,F=this.#t[C]??0,B=this.#n[C]??0;B===F&&(h=at(-4,4,F+jl-o-m*u)),i[C]=Math.max(i[C]??0,
u<r-3?h:h*at(r+2,r-3,u)),m=Math.max(m,(B-o)/u)}}};var Hl=n=>Math.max(.1,n*.015),ql=178,se=class{#t;#e;#n;#o;#s;#r=Number.POSITIVE_INFINITY;constructor(t,e){this.#t=new Fo(t,e);let{columns:o,rows:s,cell:r,seen:i}=this.#t;
this.#e=X(o,s),this.#n=new ImageData(o,s),this.#o=i.slice(),this.#s=i.slice();for(let a=0;a<i.length;a++){let[c,l]=[a%o*r,Math.floor(a/o)*r],d=Z((c+l)/260,(l-c)/
170)*.65+Z(c/70,l/50)*.35;this.#n.data.set([8+d*30,14+d*36,30+d*44],a*4)}}update(t,e,o){let{seen:s,columns:r}=this.#t;this.#r+=o,this.#r>=Hl(t.length)&&(this.#r=
0,this.#t.survey(t,e),Vi(s,this.#s,1,r),Vi(this.#s,s,r,s.length));let i=ht(9,o),a=this.#o,c=this.#n.data;for(let l=0;l<s.length;l++){let d=a[l]??0,m=(s[l]??0)-d,
h=d+(Math.abs(m)<.004?m:m*i);a[l]=h,c[l*4+3]=(1-h)*ql}this.#e.putImageData(this.#n,0,0)}draw(t){let{columns:e,rows:o,cell:s}=this.#t;t.drawImage(this.#e.canvas,
0,0,e*s,o*s)}};function Vi(n,t,e,o){for(let s=0;s<n.length;s+=o)for(let r=s,i=s+o;r<i;r++){let a=n[r-e<s?r:r-e]??0,c=n[r+e>=i?r:r+e]??0;t[r]=(a+(n[r]??0)+c)/3}}var Io="#ff6a4d",mr="#ffd75e",zl=6,Wl=.4,qe=class{constructor(t){this.view=t;t.on("markCreate",e=>this.#t.set(e.id,this.#t.get(e.id)??{...e,strength:0}))}view;#t=new Map;#e=new Map;#n=0;light(t,{
x:e,y:o}){this.#e.set(t,{x:e,y:o,until:this.#n+zl})}update(t){this.#n+=t;for(let[e,o]of this.#t){let s=this.view.marks.has(e);o.strength=M(o.strength+(s?t:-t)/Wl),
!s&&o.strength===0&&this.#t.delete(e)}for(let[e,{until:o}]of this.#e)o<this.#n&&this.#e.delete(e)}draw(t,e=1){let o=this.#n*.8%1,s=(r,i,a,c)=>{t.globalAlpha=c*.3,
G(t,r,i,a),t.globalAlpha=c*(1-o),j(t,r,i*(.2+o*.8),a,1.4*e),t.globalAlpha=c,v(t,r.x,r.y,2.6*e,a)};for(let r of this.#t.values())s(r,Math.max(r.size/2,10*e),Io,r.
strength);for(let r of this.#e.values())s(r,22+14*e,mr,M(r.until-this.#n)),j(t,r,7*e,mr,1.4*e);t.globalAlpha=1}drawPointers(t,e,o){let{left:s,right:r,top:i,bottom:a}=e.
bounds,c=[...this.#e.values()].map(l=>({...l,team:mr}));for(let l of[...o,...c]){if(e.shows(l,10))continue;let d={x:M(l.x,s+12,r-12),y:M(l.y,i+12,a-12)};A(t,d,ft(
e,l),()=>{q(t,nt(7,7,vo),l.team??Io),x(t,"#0b1018c0",1)})}}};var _o=320,Gi="#0b1018",ze=class{#t;#e=X(_o);#n;constructor(t,e,o,s){this.#n=Math.max(o.width,o.height)/_o,Object.assign(t,{width:o.width/this.#n,height:o.height/
this.#n}),this.#t=At(t,{alpha:!1}),this.#t.scale(1/this.#n,1/this.#n),this.#e.scale(1/this.#n,1/this.#n),e.paintOverview(this.#e,o,s,this.#n*2)}draw({camera:t,fog:e,
chart:o,signals:s,pieces:r,own:i,outposts:a,crowds:c}){let[l,d]=[this.#t,this.#n];l.drawImage(this.#e.canvas,0,0,_o*d,_o*d),l.globalAlpha=.75,e.draw(l),l.globalAlpha=
1,o.draw(l);let{left:m,right:h,top:u,bottom:p}=t.bounds;y(l,t.x,t.y,h-m,p-u,"#ffffff10"),x(l,"#ffffff70",d*1.5);for(let{x:w,y:C,radius:F,color:B}of a)v(l,w,C,F,
`${B}50`),x(l,B,d*1.5);for(let{x:w,y:C,size:F,friends:B,others:kt}of c){let Dt=Kt=>F*Math.min(.3,.16*Math.sqrt(Kt));B&&v(l,w-F/6,C,Dt(B),Et),kt&&v(l,w+F/6,C,Dt(
kt),Io)}s.draw(l,d*1.3);for(let{x:w,y:C,team:F,entity:B,traits:kt}of r){if(B===i?.entity)continue;if(!F){y(l,w,C,d*3,d*3,B.remembered?"#8794a3":"#ecd9a8");continue}
let Dt=B.remembered?g(F,-.4):F,Kt=Math.max(d*7,E(kt.body)*2.2);kt.orders||kt.walker?v(l,w,C,d*4.5,Dt):y(l,w,C,Kt,Kt,Dt),x(l,i&&B.seat===i.entity.seat?"#ffffff":
Gi,d*1.5)}i&&A(l,i,i.heading,()=>{q(l,nt(10*d,10*d,vo),"#ffffff"),x(l,Gi,d*1.5)})}};var We=class{constructor(t){this.battle=t;let{terrain:e,scene:o,team:s}=t,r=o.map.places?.find(i=>i.use==="spawn"&&i.team===s);this.at=r??{x:e.width/2,y:e.height/
2}}battle;at;#t;update(t,e){let{battle:o}=this,s=$e(o)?[]:e.filter(({entity:i})=>i.kind.traits.controls&&(yt(o)||i.team===o.team)),r=t??s.find(({entity:i})=>i===
this.#t)??s[0];this.#t=r?.entity,this.at=r??this.at}};var Vl=1.6,Gl=24,Ve=class{#t=[];add({x:t,y:e},o,s){this.#t.push({x:t,y:e,text:o,color:s,age:0})>Gl&&this.#t.shift()}draw(t,e){for(let o of this.#t){let{x:s,y:r,
text:i,color:a,age:c}=o;N(t,(1-c)*3,()=>wt(t,i,{x:s,y:r-34-Math.sqrt(c)*22},a)),o.age+=e/Vl}this.#t=this.#t.filter(({age:o})=>o<1)}};var Ui=[..."1234567890-="],Ul=[...Ui.slice(0,10).map(n=>`Digit${n}`),"Minus","Equal"],Dl=90,Ue=n=>n.kind.traits.arsenal?.weapons[n.get("arsenal.selected")]??"",
Ge=class{constructor(t,e,o=T){this.battle=t;this.iconOf=o;e.on("event",({name:s,values:{slot:r=0}})=>{s==="empty"&&this.#e[r]?.card.animate({boxShadow:["0 0 0 0\
.25rem #f2604a","none"]},300)})}battle;iconOf;element=f("div","arsenal");#t=f("b","");#e=[];#n;#o=0;actionFor(t){if(this.element.hidden)return;let{controls:e}=this.
battle,o=Ul.indexOf(t);if(this.#e[o])return()=>e.command("select",{weapon:o});if(!(t!=="WheelUp"&&t!=="WheelDown"))return()=>{performance.now()-this.#o<Dl||(this.#o=
performance.now(),e.command("cycle",{step:t==="WheelUp"?-1:1}))}}update(t){if(this.element.hidden=!t?.kind.traits.arsenal,!t?.kind.traits.arsenal)return;let{traits:e}=t.
kind;e!==this.#n&&this.#s(e),k(this.#t,T(Ue(t)));for(let[o,{card:s,count:r,bar:i,item:a}]of this.#e.entries()){let[c,l]=[t.get(`inventory.${a}.count`),e.inventory?.
items[a]?.most];s.ariaPressed=String(o===t.get("arsenal.selected")),s.classList.toggle("spent",l!==void 0&&c===0),k(r,l?String(c):"\u221E"),K(i,l?M(c/l):1)}}#s(t){
let{catalog:e,controls:o}=this.battle;this.#n=t,this.#e=(t.arsenal?.weapons??[]).map((s,r)=>{let[i,a]=[f("b","ammo"),f("div","bar")],l=_("card",()=>o.command("s\
elect",{weapon:r}),f("kbd","",Ui[r]??""),this.iconOf(s),i,a);l.title=T(s),l.dataset.kind=s;let d=t.inventory?.items.findIndex(({kind:m})=>m===e[s]?.hand_weapon?.
ammunition);return{card:l,count:i,bar:a,item:d??-1}}),this.element.replaceChildren(this.#t,f("div","cards panel",...this.#e.map(({card:s})=>s)))}};var Cn=n=>n.kind.traits.modifiable?.by.filter((t,e)=>n.get("modifiable.active")>>e&1)??[],De=class{constructor(t,e,o=()=>f("i","")){this.battle=t;this.view=e;this.
iconOf=o}battle;view;iconOf;element=f("div","modifiers");#t=new Map;update(t){let e=t?Cn(t):[];for(let[o,{chip:s}]of this.#t)s.hidden=!e.includes(o);for(let o of e){
let{left:s,bar:r}=this.#t.get(o)??this.#e(o),i=t?.get(`modifiable.${t.kind.traits.modifiable?.by.indexOf(o)}.until`)??0,a=Math.max(0,this.view.secondsUntil(i));
k(s,String(Math.ceil(a))),K(r,a/(this.battle.catalog[o]?.modifier?.lasts??1))}}#e(t){let[e,o]=[f("span",""),f("div","bar")],s=f("div","panel",this.iconOf(t),f("\
b","",T(t)),e,o);return this.element.append(Ot(s,this.battle.catalog[t]?.look?.color||"#ffc857")),this.#t.set(t,{chip:s,left:e,bar:o}),{left:e,bar:o}}};var Kl=140,Yl=60,re=({traits:n})=>!!n.controls,jo=class{constructor(t,e){this.battle=t;this.view=e;e.on("remove",r=>{let i=this.#t.get(r);i&&this.gone.push(i),this.#t.
delete(r)});let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#t.clear(),{epoch:o,tick:s}=r})}battle;view;#t=new Map;gone=[];get all(){
return[...this.#t.values()]}get own(){return this.all.find(({entity:t})=>t.get("controls.driven"))}get steered(){return this.all.find(({entity:t,traits:e})=>e.leash&&
t.seat===this.battle.seat)}move(t){this.gone=[];for(let e of this.view.entities.values()){let o=e.kind.traits.shot?void 0:un(this.view,e,this.battle.terrain);if(!o)
continue;let s=this.#t.get(e)??this.#e(e,o),r=I(s,o);if(t>0&&r<Yl){let i=a=>U(s.pace[a],(o[a]-s[a])/t/Kl,ht(14,t));s.pace={x:i("x"),y:i("y")},s.walked+=r}s.recoil*=
1-ht(12,t),s.unhurt+=t,Object.assign(s,{x:o.x,y:o.y,heading:J(e.get("body.heading"))})}}#e(t,e){let o=t.team<0?void 0:mt(this.battle,t.team),s={health:t.get("he\
alth.points"),shots:t.get("arsenal.shots"),held:Ue(t)},r={heading:0,walked:0,pace:O,recoil:0,unhurt:Number.POSITIVE_INFINITY},i={...e,...r,...s,entity:t,team:o,
traits:t.kind.traits};return this.#t.set(t,i),i}};var L=(n,t,e,o,s,r=0)=>({wave:n,hertz:[t,e],seconds:o,volume:s,delay:r}),Di=[L("noise",500,2200,.16,.16),L("triangle",1900,1700,.04,.08)],Ki=[L("sine",190,70,.12,
.3)],fr={pistol:[L("noise",6500,500,.11,.28),L("square",520,110,.06,.08)],rifle:[L("noise",4800,700,.07,.22),L("sawtooth",260,90,.05,.09)],shotgun:[L("noise",5200,
140,.36,.5),L("sine",150,45,.2,.35),L("square",380,170,.04,.06,.42)],rocket_launcher:[L("noise",500,3800,.5,.32),L("sine",120,50,.18,.3)],grenade:Di,remote_bomb:[
...Di,L("sine",1560,1560,.06,.1,.2)],bomb:[...Ki,L("noise",9e3,6e3,1.4,.07)],mine:[...Ki,L("square",1250,1250,.04,.05,.7)],phase_gun:[L("sine",280,2300,.24,.2),
L("triangle",1700,210,.3,.13)],louse_launcher:[L("sine",140,620,.12,.3),L("square",2100,3e3,.05,.04,.12)],anti_louse_gun:[L("noise",3e3,9e3,.13,.2)],ricochet:[L(
"triangle",2700,1300,.06,.04)],leave:[L("sine",1400,160,.3,.16)],arrive:[L("sine",200,1500,.26,.16),L("triangle",1500,2200,.2,.07,.16)],crate:[L("noise",1700,300,
.08,.22),L("triangle",240,150,.08,.15)],boon:[523,784,1047].map((n,t)=>L("square",n,n,.12,.05,t*.06)),bane:[330,262,185].map((n,t)=>L("sawtooth",n,n*.9,.2,.09,t*
.12)),wild:[0,.07,.14].map(n=>L("sawtooth",1700,3300,.07,.09,n)),skitter:[L("square",3400,2300,.018,.035)],step:[L("noise",700,160,.05,.06)],draw:[L("square",700,
320,.03,.05),L("square",1e3,520,.03,.04,.05)],hit:[L("triangle",1250,1050,.06,.13)],empty:[L("square",1400,500,.03,.1)]},No=class{constructor(t){this.sound=t}sound;play(t,e){
this.#t(fr[t],e)}shot(t,e){this.#t(fr[t]??fr.pistol,e)}blast(t,e){let o=M(t/130,.3),s=(r,i)=>L("noise",1500,50,.3+o,o*r,i);this.#t([s(.8,0),s(.25,.17),L("sine",
85,26,.25+o*.5,o*.7)],e)}yelp(t){let e=H(520,760);this.#t([L("sawtooth",e,e*.55,.12,.09)],t)}death(t){let e=H(800,1150);this.#t([L("sawtooth",e,130,.5,.13),L("n\
oise",1100,120,.22,.35)],t)}#t(t,e){for(let o of t)this.sound.play(o,e)}};var En="#6fae2e",Yi="#c38bff",Jl=44,Ho=class{constructor(t,e,o,s){this.seat=t;this.cast=e;this.effects=o;this.ground=s;this.#t=new No(t.sound),t.view.on("event",
r=>this.#n(r))}seat;cast;effects;ground;floaters=new Ve;#t;#e=0;update(t){let{own:e,all:o}=this.cast,s=i=>Math.random()<t*i;for(let i of o){let{entity:a,traits:c}=i,
[l,d]=[a.get("health.points"),a.get("arsenal.shots")];d!==i.shots&&this.#s(i,i===e),l<i.health&&this.#r(i),i===e&&Ue(a)!==i.held&&this.#t.play("draw"),Object.assign(
i,{health:l,shots:d,held:Ue(a)});let m=c.louse?[c]:Cn(a).map(h=>this.seat.battle.catalog[h]);for(let h of m.map(u=>u?.look?.color||"#ffffff").filter(()=>s(22))){
let u=S(i,H(0,P),H(0,c.louse?3:11));this.effects.emit(u,{form:"light",color:h,seconds:.6,size:[3.5,1],angle:-P/4,speed:c.louse?0:70})}c.louse&&s(9)&&this.#t.play(
"skitter",i)}if(!e)return;let r=Math.floor(e.walked/Jl);r>this.#e&&this.#t.play("step",e),this.#e=r}#n({name:t,values:e}){let[{effects:o},{camera:s,sound:r,battle:i},
a]=[this,this.seat,this.#t],{x:c=0,y:l=0,radius:d=0,amount:m=0,arrived:h=0,kind:u=-1}=e,p={x:c,y:l};switch(t){case"impact":d>0?(o.explosion(p,d*.7),a.blast(d,p),
s.shake(d/16*(1-I(p,r.listener)/400))):(o.ricochet(p,!0),a.play("ricochet",p));break;case"destroyed":this.#i(p);break;case"teleported":o.emit(p,{form:"wave",color:Yi,
seconds:.45,size:h?[4,40]:[40,2]}),o.emit(p,{form:"light",color:Yi,seconds:.5,size:[34,10]}),o.burst(p,12,170,{form:"spark",color:"#f3e2ff",seconds:.5,size:[1.4,
.5]}),a.play(h?"arrive":"leave",p);break;case"went_wild":o.flourish(p,"#ff5c4d"),a.play("wild",p);break;case"collected":o.burst(p,9,150,{form:"chip",color:"#b98\
a4c",seconds:.8,size:[2.4,1.6]}),a.play("crate",p);break;case"picked_up":this.#o(i.kinds[u]);break;case"hurt":s.shake(1+m/20);break;case"hit":case"empty":a.play(
t);break}}#o(t){if(!t)return;let{pickup:e,explodes:o,releases:s,look:r}=t.traits,i=e?.modifiers?.some(l=>this.seat.battle.catalog[l]?.modifier?.each?.damage),a=!!(o||
s||i),c=T(t.name.replace(/_crate$/,""))+(a?"!":"");this.floaters.add(this.seat.sound.listener,c,a?"#ff8d7a":g(r?.color||"#ffc857",.45)),this.#t.play(a?"bane":"b\
oon")}#s(t,e){let{catalog:o}=this.seat.battle,s=o[t.held]??{},[r,i]=[s.look?.shape??"",o[s.hand_weapon?.ammunition??""]],[a,c]=[S(t,t.heading,21),Math.min(1,s.hand_weapon?.
cooldown??0)];this.#t.shot(r,t),t.recoil=r in Mn?-4:2+c*3,i?.shot?.damage?(this.effects.muzzleFlash(a,t.heading,1.5+c*1.5),e&&this.seat.camera.shake(c*2.5)):i?.
look?.color&&this.effects.emit(a,{form:"light",color:i.look.color,seconds:.2,size:[8,16]})}#r(t){t.unhurt=0,re(t)&&(this.effects.burst(t,5,130,{form:"chip",color:En,
seconds:.5,size:[1.7,1]}),this.#a(t,7),this.#t.yelp(t))}#i(t){let e=this.cast.gone.find(s=>re(s)&&I(s,t)<30),o=e?[En,En,e.team??En,"#f1e8cf"]:["#8a5a2b","#3d414\
c"];for(let s of o)this.effects.burst(t,6,260,{form:"chip",color:s,seconds:1.8,size:[2.8,2]});e&&(this.effects.burst(t,5,70,{form:"puff",color:En,seconds:.6,size:[
6,16],opacity:.6}),this.#a(t,22),this.#t.death(t))}#a({x:t,y:e},o){let s=r=>{let i=Q(t,e);for(let a=0;a<o;a++){let c=i(),l=S(O,i()*P,c*o);v(r,l.x,l.y,.6+(1-c)*o*
.3,"#4a7d1c90")}};this.ground.stain({x:t,y:e+6,angle:0,reach:o*1.4,seconds:30,paint:s})}};var qo=class{constructor(t,e){this.seat=t;this.cast=e}seat;cast;draw(t,e){let o=({y:r,traits:i})=>i.area_effect?-1:r,{own:s}=this.cast;t.lineJoin="round",s&&(st(
t,s.x,s.y+10,14,6.5,"#ffffff14"),x(t,"#ffffffa0",1));for(let r of this.#n().sort((i,a)=>o(i)-o(a)))A(t,r,r.traits.louse?r.heading:0,()=>{r.entity.remembered&&(t.
globalAlpha=.5),this.#t(t,r,e)})}drawLabels(t){for(let{entity:e,traits:o,x:s,y:r,health:i,team:a="#e6dfc8"}of this.#n().filter(re)){let c=(l,d)=>y(t,s-13*(1-l),
r-28,26*l,2.2,d,1);y(t,s,r-28,28,4,"#0b1018d0",2),c(vt(e),a),c(M(i/(o.health?.points??i)-1),"#ffffff"),!(e.seat<0||e.get("controls.driven"))&&wt(t,bt(this.seat.
battle,e.seat),{x:s,y:r-33},g(a,.4),80)}}drawSights(t,e,o){let{view:s,battle:r}=this.seat,i=r.catalog[e.held]?.hand_weapon;if(!i)return;let a=s.secondsUntil(e.entity.
get("arsenal.ready_at"));if(j(t,o,8,a>0?"#ffc857":"#ffffffb0",1.4,M(1-a/i.cooldown)),!i.throw)return;let c=S(e,ft(e,o),Math.min(i.range,I(e,o))),l=r.catalog[i.ammunition]?.
explodes?.radius??10;ot(t,[4,6],()=>j(t,c,l,"#ffffff48",1))}#t(t,e,o){let{entity:s,traits:r,team:i="#ff5c4d"}=e,{catalog:a}=this.seat.battle,c=this.#e(s);if(re(
e)){for(let d of Cn(s))N(t,.5+Math.sin(o*9)*.15,()=>G(t,O,27,a[d]?.look?.color||"#ffffff"));let l=a[e.held]?.look?.shape;te(t,{...e,color:i,seat:Math.max(0,s.seat),
weapon:l,wincing:e.unhurt<.09})}else if(r.louse)Eo(t,r,e.walked),e.team&&c!==void 0&&A(t,O,-e.heading,()=>j(t,O,14,i,1.5,c));else if(r.pickup)Co(t,r,a,o+s.id);else if(!r.
body)N(t,(c??1)*3,()=>Oo(t,r,o));else{if(c!==void 0&&r.explodes){let{radius:d}=r.explodes;N(t,(1-c)*.7,()=>ot(t,[5,5],()=>j(t,O,d,"#ff6a4d",1.2)))}let l=c===void 0?
o*1.2:(1-c)**2*9;Ao(t,r,i,l%1<.35)}}#e(t){if(t.has("lifetime.ends_at"))return M(this.seat.view.secondsUntil(t.get("lifetime.ends_at"))/(t.kind.traits.lifetime?.
after??1))}#n(){return this.cast.all.filter(t=>this.seat.camera.shows(t,60))}};function Ji(n,t,e,o,s){let{shape:r,color:i}=e.kind.traits.look??{},a=i||"#ffe9a8",c=St(t,e),l=Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),d=(m,h,u)=>N(
n,h,()=>R(n,St(t,e,m),c,a,u));if(r==="rocket")s>0&&o.exhaust(St(t,e,.03)),A(n,c,l,()=>{G(n,{x:-9,y:0},H(9,13),a),R(n,O,{x:-H(13,19),y:0},"#ffe9a0",2.4),D(n,"#e8\
552f",[-7,-4.4],[-2,0],[-7,4.4]),V(n,-1,0,10,4.2,"#e9e4d6"),D(n,"#e8552f",[4,-2.1],[8.5,0],[4,2.1])});else if(r==="phase_bullet"){d(.09,.3,4),G(n,c,13,a);for(let m of[
0,.025,.05])N(n,1-m*15,()=>j(n,St(t,e,m),4+m*70,"#f3e2ff",1));v(n,c.x,c.y,2,"#ffffff")}else if(r==="dart")d(.06,.35,1),A(n,c,l,()=>D(n,a,[6,0],[-4,1],[-7,3],[-7,
-3],[-4,-1]));else{let m=r==="pellet"?1.1:1.7;d(.05,.25,m),d(.018,.9,m*1.2),v(n,c.x,c.y,m,"#ffffff")}}var Ql=.1,zo=class{constructor(t){this.seat=t;let{battle:e,view:o,camera:s}=t;this.cast=new jo(e,o),this.#t=At(s.canvas,{alpha:!1}),this.#e=e.scenery.map(ko),this.#n=
new Ne(this.#e),this.#o=new _t(this.#n,e.terrain,this.#n.masonry),this.#s=new se(e.terrain,this.#e),this.#r=new oe(this.#o,s),this.#i=new Ho(t,this.cast,this.#r,
this.#o),this.#a=new qo(t,this.cast),this.#c=new We(e),this.#l=new qe(o),this.#m=new He(e.scene.map,o),this.#d=new ze(b("minimap"),this.#n,e.terrain,this.#e)}seat;cast;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f=0;#h=0;update(t){
let{battle:e,camera:o,sound:s,input:r}=this.seat;this.#f+=t,this.cast.move(t);let{own:i,steered:a,all:c}=this.cast;this.#c.update(a??i,c),s.listener=this.#c.at,
o.lead(this.#c.at,r.pointer,i&&!a?.3:0,e.terrain,t),this.#r.particles.update(t),this.#i.update(t),this.#l.update(t);let l=c.filter(({entity:d,traits:m})=>m.sight&&
d.team===e.team);yt(e)||this.#s.update(l,[],t)}draw(t){let[{camera:e,input:o,view:s},{own:r,steered:i,all:a},c]=[this.seat,this.cast,this.#t];this.#o.draw(c,e,t),
hr(c,e,this.#n,this.#e,this.#f),this.#s.draw(c),this.#l.draw(c),this.#a.draw(c,this.#f),this.#r.particles.draw(c);for(let m of s.having("projectile.x"))Ji(c,s,m,
this.#r,t);this.#a.drawLabels(c),this.#i.floaters.draw(c,t);let l=a.filter(re);if(r&&this.#l.drawPointers(c,e,l),r&&!i&&this.#a.drawSights(c,r,o.pointer),this.#f<
this.#h)return;this.#h=this.#f+Ql;let d={fog:this.#s,chart:this.#m,signals:this.#l};this.#d.draw({camera:e,...d,pieces:l,own:i??r,outposts:[],crowds:s.crowds})}};
function hr(n,t,e,o,s){for(let r of e.torches)t.shows(r,20)&&zi(n,r,s);for(let r of o)!r.traits.body&&t.shows(r,60)&&A(n,r,0,()=>Oo(n,r.traits,s))}var ie=48,ur=`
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
  ########################`.trim().split(/\s+/),Wo=n=>({body:{circles:[{radius:n}]}}),Qi={"#":{body:{length:ie,width:ie,height:ie},opaque:{}},T:{look:{color:"#5\
cc8ff"},teleporter:{radius:16}},"~":{look:{color:"#6fbf3a"},area_effect:{radius:30}}};function Xi(n){let t=At(n.canvas,{alpha:!1}),e=ur.flatMap((a,c)=>[...a].map(
(l,d)=>({sign:l,x:(d+.5)*ie,y:(c+.5)*ie}))),o=e.flatMap(({sign:a,x:c,y:l})=>Qi[a]?[{x:c,y:l,heading:0,traits:Qi[a]}]:[]),s=new Ht((ur[0]?.length??0)*ie,ur.length*
ie,16,new Uint8Array,["dirt"]),r=new Ne(o);n.fit(),n.x=s.width/2+ie,n.y=s.height/2,new _t(r,s,r.masonry).draw(t,n,0),hr(t,n,r,o,1);let i={1:()=>te(t,{traits:Wo(
10),color:"#4fa8f5",seat:0,heading:.5,weapon:"louse_launcher"}),2:()=>te(t,{traits:Wo(11),color:"#f2604a",seat:1,heading:2.6,weapon:"shotgun"}),3:()=>te(t,{traits:Wo(
9),color:"#f0b43c",seat:2,heading:-.7,weapon:"rocket_launcher"}),l:()=>Eo(t,{sight:{range:0}},0),k:()=>Ao(t,{...Wo(11),explodes:{radius:0,damage:0}},"",!1),c:()=>Co(
t,{look:{color:"#3fc7b4"}},{},0)};for(let a of e)A(t,a,0,()=>i[a.sign]?.())}var Xl=3e4,Zl=[["Tab","scores"],["Enter","chat; with Shift, to the team"]],Ke=class{constructor(t){this.tips=t}tips;element=f("dl","help panel");#t=performance.
now();#e=sessionStorage.getItem("help");#n="";toggle(){this.#e=this.#o?"closed":"open",sessionStorage.setItem("help",this.#e)}get#o(){return this.#e?this.#e==="\
open":performance.now()-this.#t<Xl}update(){let t=this.#o?[...this.tips(),...Zl,["H","hide this"]]:[["H","help"]];t.join()!==this.#n&&(this.#n=t.join(),this.element.
replaceChildren(...t.flatMap(([e,o])=>[f("dt","",e),f("dd","",o)])))}};var td=[["W A S D","walk"],["Click","fire, throw or lay"],["1 \u2026 9 0 -","choose a weapon"],["Wheel, Q E","the next weapon"],["Right click","set off remote b\
ombs"]],Vo=class{constructor(t,e){this.seat=t;this.cast=e;let{battle:o,view:s,panels:r}=t,i=c=>o.catalog[c]?.look??{};this.arsenal=new Ge(o,s,c=>kn(14,l=>Mo(l,i(
c).shape),.7)),this.#t=new De(o,s,c=>{let{shape:l="",color:d}=i(c);return kn(6.5,m=>(ke[l]??ke.gadget)?.(m,d||"#ffc857"))});let a=f("div","corner",this.#t.element,
this.#s);$e(o)&&r.append(this.help.element,a,this.arsenal.element,this.#r)}seat;cast;help=new Ke(()=>td);arsenal;#t;#e=f("span","caption");#n=f("b","");#o=f("di\
v","bar");#s=f("div","vitals panel",this.#e,this.#n,this.#o);#r=f("p","hint panel");update(){let{own:t,steered:e,all:o}=this.cast;this.help.update(),this.arsenal.
update(t?.entity),this.#t.update(t?.entity);let s=o.some(({entity:a,traits:c})=>c.remote&&a.seat===this.seat.battle.seat),r=e?"Steer the louse with the mouse, o\
r W A S D":t&&s?"Right click to set off your remote bombs":"";if(k(this.#r,r),this.#r.hidden=!r,this.#s.hidden=!t,!t)return;let i=vt(t.entity);k(this.#e,T(t.entity.
kind.name)),k(this.#n,String(t.health)),K(this.#o,i),this.#o.dataset.state=t.health>(t.traits.health?.points??0)?"boosted":i<.35?"low":"sound"}};var ed={...yo,Mouse0:"fire",Mouse2:"alt_fire",Space:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"},nd={KeyQ:-1,KeyE:1},od=["Snaggle","Grub","Mudwart","Nettle","Bo\
grot","Skiv","Toadspit","Gristle","Wormtooth","Fleabit","Crag","Mildew","Ratchet","Gnash","Scab","Puddock"];function pr(n,t){let{health:e,walker:o,body:s}=t[n]??
{};return{Health:e?.points??0,Speed:o?.speed??0,Weight:s?.mass??0}}var Zi={drawBackdrop:Xi,measuresOf:pr,killed:"fragged",zoom:1.3,blurbs:{brawl:"Every goblin f\
or itself, to the frag limit.",duel:"Two goblins in a pit.",rumble:"Six goblins in the crypt, for rating."},portraitOf:(n,t)=>kn(25,e=>{e.translate(-2,5),te(e,{
traits:t[n]??{},color:Et,seat:0,heading:.5,weapon:"pistol"})}),factsOf:(n,t,e)=>wo(pr(n,e),t.map(o=>pr(o,e))),open(n){let{scene:t,controls:e}=n.battle;xi(t.game,
od);let o=new zo(n),s=new Vo(n,o.cast);return{bindings:{held:ed,actionFor:i=>{let a=nd[i];return a?()=>e.command("cycle",{step:a}):i==="KeyH"?()=>s.help.toggle():
s.arsenal.actionFor(i)}},frame(i){o.update(i),o.draw(i),s.update()}}}};var Pe=n=>n.look?.color||"#ffc060",Ye=({shot:n,projectile:t,missile:e})=>!!(n&&!t&&!e);function xt(n,t){let e=Ie(n.body);return(n.weapons?.slots??[]).flatMap((o,s)=>{
let{weapon:r,look:i}=t[o.weapon]??{},a=r&&t[r.ammunition];if(!r||!a)return[];let c={x:o.x*e,y:o.y*e,facing:J(o.facing),arc:J(o.arc)},l={name:o.weapon,shape:i?.shape??
"cannon",color:Pe(a)};return[{index:s,trigger:o.trigger,weapon:r,ammunition:a,...c,...l}]})}var Nt=(n,{x:t,y:e})=>S(n,n.heading,t,e),Me=({weapon:n,shape:t})=>M(
1.6+n.cooldown*2+(n.high_arc?2:0),1.6,5.5)*(t==="shotgun"?1.15:1);function Go(n,t,{index:e,weapon:o}){let s=c=>t.get(`weapons.${e}.${c}`),r=n.secondsUntil(s("re\
ady_at")),i=s("charging")?"charging":s("reloading")?"reloading":r>0?"cooling":"ready",a={charging:o.charge,reloading:o.reload,cooling:o.cooldown,ready:0}[i];return{
ammo:s("ammo"),state:i,progress:a?M(1-r/a):1}}var $="#0d1218",Uo=P*.64;function An(n,{traits:t,heading:e},o){for(let s of xe(t.body))A(n,s,-e,()=>o(s.radius))}function sd({weapon:{barrels:n,spacing:t}}){return Array.from({length:n},(e,o)=>(o-(n-1)/2)*t)}function ta(n,t){let[e,o]=[t.weapon.barrel,Me(t)];for(let s of sd(
t)){if(t.shape==="launcher"){for(let r of[-1,1])v(n,e-2,s+r*o*.45,o*.45,"#e8523a");y(n,e*.2-1,s,e*1.6-2,o*2,"#56616a",1.2),x(n,$,.7),y(n,e*.6,s,1.4,o*2,"#e9d27a");
continue}if(y(n,e/2,s,e,o,"#465059"),x(n,$,.7),t.shape==="laser"){y(n,e/2,s,e,o*.35,t.color);for(let r of[.55,.72,.89])y(n,e*r,s,1.6,o+2.4,"#cfd8de",.6);continue}
y(n,e/2,s,e,o*.3,"#8e9aa3"),t.shape!=="machine_gun"&&(y(n,e-2,s,4,o+1.3,"#2d343b",.8),x(n,$,.6))}}var rd=[[1.05,.42],[.45,.95],[-.6,.95],[-1.2,.55]],id=[[.95,.7],
[.7,1],[-1.25,1]],ad=[[1.25,.25],[-.3,.9],[-1,.5]],cd=new Map([["cannon",rd],["howitzer",id],["laser",ad]]);function ea(n,t,e,o){let s=Math.hypot(t.x,t.y)>E(e.body)*
.45,r=z(e.body).width*(s?.12:.31),i=cd.get(t.shape);t.shape==="launcher"?(y(n,0,0,r*1.3,t.weapon.spacing*(t.weapon.barrels-1)+3,o,1.5),x(n,$,.7)):s||!i?(v(n,0,0,
r*.95,g(o,-.22)),x(n,$,.8),v(n,0,0,r*.66,g(o,.14)),y(n,r*.3,0,r*.25,r*.7,g(o,-.55),.4)):(y(n,r*1.1,0,r*.6,Me(t)+3,g(o,-.45),1),x(n,$,.7),q(n,nt(r,r,i),g(o,-.22)),
x(n,$,.8),q(n,nt(r*.76,r*.72,i),g(o,.14)),v(n,-r*.28,-r*.1,r*.34,t.shape==="laser"?t.color:g(o,-.12)),x(n,g(o,-.6),.6))}var gr="#16303f",na="#fff3c0",Rn=3.6,Ln=n=>Zt(n,"#4c5a58",.3);function oa(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body),i=Ln(o);for(let l of[-1,1]){let d=l*
r*.38;y(n,0,d,s,r*.24,"#20252b",2),x(n,$,.8);for(let m=e-s/2+.8;m<s/2-.8;m+=Rn)y(n,m,d,1.2,r*.21,"#5c636a");y(n,-s*.02,l*r*.33,s*.66,r*.16,g(i,-.35),1)}q(n,nt(s,
r,[[.48,.2],[.38,.31],[-.43,.31],[-.47,.24]]),g(i,-.12)),x(n,$,.8),q(n,nt(s,r,[[.46,.19],[.3,.27]]),g(i,.2)),y(n,-s*.35,0,s*.17,r*.44,g(i,-.62),1);for(let l of[
-.4,-.35,-.3])y(n,s*l,0,.7,r*.38,g(i,-.15));for(let l of[-1,1])v(n,s*.42,l*r*.17,1.1,na)}function sa(n,t,e,o,s,r){y(n,t,e,o,s,"#1a1e23",1.5),x(n,$,.7);for(let i=r-
o/2+.6;i<o/2-.4;i+=Rn)y(n,t+i,e,.9,s*.8,"#50575e")}function ra(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body);for(let a of[-.32,.32]){y(n,a*s,0,1.8,r*
.9,"#2d343b");for(let c of[-1,1])sa(n,a*s,c*r*.44,s*.3,r*.27,e)}q(n,nt(s,r,[[.52,.13],[.12,.3],[-.16,.34],[-.42,.24]]),Ln(o)),x(n,$,.8),y(n,s*.36,0,s*.28,r*.12,
g(o,.6)),y(n,s*.15,0,s*.11,r*.44,gr,1),y(n,-s*.47,0,s*.1,r*.72,g(o,-.3),.8),x(n,$,.7)}function ia(n,{traits:t,rolled:e},o){let{length:s,width:r}=z(t.body),i=Ln(
o);for(let a of[-.35,-.11,.3])for(let c of[-1,1])sa(n,a*s,c*r*.44,s*.2,r*.22,e);y(n,-s*.16,0,s*.68,r*.8,g(i,-.4),1.5),x(n,$,.8),y(n,s*.34,0,s*.32,r*.84,i,3),x(n,
$,.8),y(n,s*.28,0,s*.15,r*.66,g(i,.25),1),y(n,s*.4,0,s*.08,r*.68,gr,1);for(let a of[-1,1])v(n,s*.48,a*r*.28,1.1,na)}function aa(n,{traits:t,rolled:e},o){let{length:s,
width:r}=z(t.body);y(n,0,0,s*1.04,r,"#262c34",r*.4),x(n,$,.9),y(n,0,0,s*.92,r*.84,"#39424c",r*.34),x(n,"#7df0ff90",.8),q(n,nt(s,r,[[.47,.08],[.24,.32],[-.36,.34]]),
Ln(o)),x(n,$,.7);for(let a of[-1,1]){let[c,l,d]=[-s*.34,a*r*.25,r*.19];v(n,c,l,d,$),x(n,g(o,.3),1.1);let[m,h]=[Math.cos(e)*d*.8,Math.sin(e)*d*.8];R(n,{x:c-m,y:l-
h},{x:c+m,y:l+h},"#aab4bc",1.4)}}function ca(n,{traits:t},e){let{length:o,width:s}=z(t.body),r=Ln(e);y(n,-o*.62,0,o*.1,s*.6,g(r,-.2),1),x(n,$,.7),q(n,nt(o,s,[[.52,
.08],[.38,.24],[.05,.31],[-.2,.22],[-.32,.09],[-.76,.04]]),r),x(n,$,.8),y(n,o*.3,0,o*.26,s*.3,gr,3),y(n,o*.32,-s*.05,o*.14,s*.06,"#9fd8f0",1);for(let a of[-1,1])
y(n,-o*.05,a*s*.2,o*.26,3,g(r,-.45),1.5);y(n,-o*.72,s*.1,o*.24,.9,"#c9d1d6")}function la(n,t){v(n,0,0,t,"#dfe8ee1c");for(let e=0;e<P;e+=P/4)n.beginPath(),n.lineTo(0,0),n.arc(0,0,t,e-.5,e),n.fillStyle="#10161c2c",n.fill(),R(n,O,S(O,e,t),"\
#161c22c0",1.4);v(n,0,0,2,$)}function da(n,{traits:t,team:e},o){let s=t.look?.color?o:e??o;if(!t.body)return;if(Rt(t.body)){let{length:c,width:l}=z(t.body);y(n,0,0,c,l,e??g(s,-.3),2),x(n,g(
s,-.75),1),y(n,0,0,c*.8,l*.75,s,1.5),v(n,c*.28,0,Math.min(c,l)*.1,g(s,.7));return}let r=xe(t.body).sort((c,l)=>c.x-l.x),i=(c,l,d)=>{for(let{x:m,y:h,radius:u}of r)
v(n,m,h,Math.max(0,u*l+d),c)};i($,1,1),i(e??g(s,-.22),1,0),i(s,1,e?-2.6:-1.4),i(g(s,.14),.55,0);let a=r.at(-1);if(!(!a||!(t.controls||r.length>1))){a.radius<Math.
max(...r.map(({radius:c})=>c))*.7&&v(n,a.x,a.y,a.radius,g(s,-.62));for(let c of[-1,1]){let[l,d,m]=[a.x+a.radius*.42,a.y+c*a.radius*.42,Math.max(1.8,a.radius*.24)];
v(n,l,d,m,"#ffffff"),x(n,$,.6),v(n,l+m*.3,d,m*.55,$)}}}function ma(n,{traits:t,team:e},o){let s=E(t.body)*2,{length:r,width:i}=Rt(t.body)?z(t.body):{length:s,width:s},
a=Math.min(r/o.naturalWidth,i/o.naturalHeight),[c,l]=[o.naturalWidth*a,o.naturalHeight*a];e&&(y(n,0,0,c+4,l+4,`${e}70`,Rt(t.body)?3:s),x(n,e,1.4)),n.drawImage(o,
-c/2,-l/2,c,l)}function fa(n,t,e){let{random:o}=t;An(n,t,s=>{let r=7+Math.floor(o()*3),i=o()*P,a=Array.from({length:r},(d,m)=>{let h=i+(m+o()*.5)/r*P,u=S({x:-s*.08,y:-s*.1},h,
s*(.42+o()*.25));return{angle:h,top:u,foot:S(O,h,s*(1+o()*.12))}}),[c,l]=[a.map(({foot:d})=>d),a.map(({top:d})=>d)];q(n,c,g(e,-.3)),x(n,g(e,-.7),1.2);for(let[d,
m]of a.entries()){let h=a[(d+1)%r]??m,u=Math.cos(m.angle+P/r/2-Uo)*.36-.14;q(n,[m.foot,h.foot,h.top,m.top],g(e,u))}q(n,l,g(e,.05+o()*.1));for(let d=0;d<s/2;d++){
let{x:m,y:h}=S(O,o()*P,o()*s*.8);v(n,m,h,.4+o()*1.3,d%3?"#10182018":"#6f8f4550")}})}function ha(n,t,e){let{random:o}=t,s=Zt(e,"#9aa83a",o()*.3);An(n,t,r=>{let i=r+
4;v(n,0,0,i*.85,g(s,-.55));for(let a=0;a<4;a++){let c=S(O,Uo,i*a*.09),l=11-a*2;for(let d=0;d<l;d++){let{x:m,y:h}=S(c,(d+o())/l*P,i*(.72-a*.16)),u=i*(.3-a*.04+o()*
.08);v(n,m+.5,h+.7,u,"#06140c40"),v(n,m,h,u,g(s,a*.17-.34+o()*.08))}}})}function ua(n,{traits:t},e){let{length:o,width:s}=z(t.body),[r,i]=[o/2-2.4,s/2-2.4];y(n,
0,0,o,s,g(e,.12),1),x(n,g(e,-.75),.9),y(n,0,0,r*2,i*2,g(e,-.25)),x(n,g(e,-.55),.6);for(let a of[-.5,0,.5])y(n,0,i*a,r*2,.5,g(e,-.55));for(let a of[-1,1]){R(n,{x:-r,
y:i*a},{x:r,y:-i*a},g(e,-.5),3.2),R(n,{x:-r,y:i*a},{x:r,y:-i*a},g(e,.12),2.2);for(let c of[-1,1])y(n,(r+.8)*c,(i+.8)*a,3,3,"#454b52",.5)}}function pa(n,t,e){An(
n,t,o=>{v(n,0,0,o,g(e,.2)),x(n,g(e,-.75),.9),v(n,0,0,o*.8,g(e,-.1)),x(n,g(e,-.5),.8);let s=[0,1,2].map(r=>S(O,r/3*P,o*.5));q(n,s,"#f7cf4a"),v(n,0,0,o*.12,"#2025\
2b"),v(n,-o*.55,0,o*.13,"#d9dde0")})}function ga(n,t,e){let{traits:o,random:s}=t;if(!Rt(o.body)){An(n,t,c=>{v(n,0,0,c,g(e,-.35)),x(n,g(e,-.7),.9),v(n,-c*.08,-c*
.1,c*.76,g(e,s()*.2-.05))});return}let{length:r,width:i}=z(o.body);y(n,0,0,r,i,g(e,-.5),1.5),x(n,g(e,-.75),.9);let a=Math.max(1,Math.round(i/7));for(let c=0;c<a;c++){
let l=Math.max(1,Math.round(r/12))+c%2,[d,m]=[(r-1)/l,(i-1)/a];for(let h=0;h<l;h++){let[u,p]=[(h+.5-l/2)*d,(c+.5-a/2)*m];y(n,u,p,d-.8,m-.8,g(e,s()*.28-.14),1)}}}
function ya(n,{traits:t,heading:e,random:o},s){let{length:r,width:i}=z(t.body),a=Zt(s,"#6d6f78",o()*.55);y(n,0,0,r+2,i+2,g(a,-.7),1.5);for(let c of[-1,1]){let l=g(
a,Math.cos(e+c*P/4-Uo)*.22-.1),[d,m]=[Math.ceil(i/11),Math.ceil(r/7)];y(n,0,c*i/4,r,i/2,g(l,-.35));for(let h=0;h<d*m;h++){let u=((h%m+.5)/m-.5)*r,p=(Math.floor(
h/m)+.5)/d/2*i*c;y(n,u,p,r/m-.5,i/d/2-.8,g(l,o()*.12-.06),.8)}}y(n,0,0,r,3,g(a,.2),1),x(n,g(a,-.6),.6),y(n,r*.27,-i*.2,10,10,"#9c958a",1),x(n,g(a,-.7),.8),y(n,r*
.27,-i*.2,5.5,5.5,"#1c1a19")}var Do=(n,t)=>Array.from({length:n},(e,o)=>S(O,(o+.5)/n*P,t));function ba(n,{traits:t,team:e},o){let{length:s,width:r}=z(t.body),i=Math.min(s,r);y(n,0,0,s,r,g(o,
-.38),i*.16),x(n,g(o,-.78),1);for(let a of[-1,1])y(n,a*s*.44,0,s*.05,r*.4,"#12161b",1),y(n,0,a*r*.44,s*.4,r*.05,"#12161b",1);y(n,0,0,s*.76,r*.76,o,i*.1),x(n,g(o,
.25),.8);for(let a of[-1,1])y(n,-s*.28,a*r*.22,s*.1,r*.22,e??o,1);v(n,0,0,i*.22,g(e??o,-.15)),x(n,g(o,-.6),1),y(n,0,0,i*.2,i*.05,g(o,-.6),1)}function wa(n,{traits:t,
team:e},o){let s=E(t.body);q(n,Do(8,s*1.06),g(o,-.35)),x(n,$,.9),q(n,Do(8,s*.88),o);for(let{x:r,y:i}of Do(4,s*.8))v(n,r,i,s*.13,e??$);v(n,0,0,s*.62,g(o,-.6))}function va(n,{
traits:t,team:e},o){let s=E(t.body);v(n,0,0,s,g(o,-.3)),x(n,$,.9);for(let r of Do(3,s*1.1))R(n,O,r,"#2d343b",2.4),v(n,r.x,r.y,2,e??o);v(n,0,0,s*.45,e??o)}function xa(n,t){
n.beginPath(),n.ellipse(3,0,6,t,0,P/4,-P/4),n.closePath(),n.fillStyle="#e4e8ea",n.fill(),x(n,$,.8),R(n,O,{x:8,y:0},$,1.2)}function ka(n,{traits:t,team:e},o){let{
length:s,width:r}=z(t.body),i=Math.max(1,Math.round(r/16));for(let a=0;a<i;a++){let c=((a+.5)/i-.5)*r;y(n,0,c,s,r/i,g(o,-.3),1.5),x(n,$,.8),y(n,0,c,s*.5,r/i-2,g(
o,.2),1),y(n,0,c,s*.5,r/i/3,e??o)}}var ld=(n,t,e)=>(t.team?ka:ga)(n,t,e),Bn=n=>({paint:(t,e,o)=>n(t,e,e.team??o),color:"#7d8a62"}),dd=new Map([["tank",Bn(oa)],["buggy",Bn(ra)],["truck",Bn(ia)],["\
hovercraft",Bn(aa)],["helicopter",Bn(ca)],["rock",{paint:fa,color:"#94938c"}],["tree",{paint:ha,color:"#3f7d3a"}],["house",{paint:ya,color:"#b5593c"}],["crate",
{paint:ua,color:"#bd8a4a"}],["barrel",{paint:pa,color:"#c8452f"}],["wall",{paint:ld,color:"#aaa291"}],["bunker",{paint:ba,color:"#9a9d98"}],["turret",{paint:wa,
color:"#9a9d98"}],["mast",{paint:va,color:"#9a9d98"}]]),Pa=n=>dd.get(n.look?.shape??"")??{paint:da,color:"#b5b09f"},$n=n=>n.look?.color||Pa(n).color;function Fn(n,t){
n.lineJoin="round";let e=So(t.traits);e?ma(n,t,e):Pa(t.traits).paint(n,t,$n(t.traits))}var Ma=3,ae=class{#t=new Map;#e;#n;constructor(t,e){this.#n=Math.max(0,...Object.values(e).map(({weapon:o})=>o?.barrel??0)),this.#e=t*1.5}draw(t,e,o){this.#o(t,
e,o,o.tint??""),o.flash&&N(t,o.flash,()=>this.#o(t,e,o,"#ffffff"));let[s,r,i]=[e.traits.look?.shape,o.age??.1,E(e.traits.body)];s==="helicopter"&&A(t,e,r*23,()=>la(
t,i*1.3)),s==="mast"&&A(t,e,r*2,()=>xa(t,i*1.3))}drawShadow(t,e){this.#s(t,e.traits,"shadow","",e,e.heading,o=>{Fn(o,{traits:e.traits,heading:0,rolled:0,random:Q(
1,1)}),yr(o,ne,"source-in")})}#o(t,e,{team:o,guns:s,driven:r=0},i){let{traits:a}=e,c=(h,u,p,w)=>this.#s(t,a,`${h} ${o}`,i,u,p,w),l=r/Rn,d=Math.floor((l-Math.floor(
l))*Ma),m=()=>c(`body ${d}`,e,e.heading,h=>{Fn(h,{traits:a,team:o,heading:0,rolled:d/Ma*Rn,random:Q(1,1)})});a.flight||m();for(let{mount:h,bearing:u,recoil:p=0}of[
...s].reverse()){let w=Nt(e,h),C=B=>ta(B,h),F=B=>ea(B,h,a,o??$n(a));!i&&!a.flight&&c(`shade ${h.index}`,{x:w.x+1.6,y:w.y+2},u,B=>{C(B),F(B),yr(B,ne,"source-in")}),
c(`barrels ${h.index}`,S(w,u,-p),u,C),c(`housing ${h.index}`,w,u,F)}a.flight&&m()}#s(t,e,o,s,r,i,a){let{image:c,x:l,y:d}=this.#r(e,`${o} ${s} ${!!So(e)}`,s,a);A(
t,r,i,()=>{t.scale(1/this.#e,1/this.#e),t.drawImage(c,l,d)})}#r(t,e,o,s){let r=this.#t.get(t)??new Map,i=r.get(e);if(i)return i;let a=Math.ceil(Math.max(E(t.body)*
1.4+5,this.#n+4)*this.#e),c=X(a*2,a*2,{willReadFrequently:!0});c.setTransform(this.#e,0,0,this.#e,a,a),s(c),o&&yr(c,o,"source-atop");let l=md(c);return this.#t.
set(t,r.set(e,l)),l}};function yr(n,t,e){n.resetTransform(),n.globalCompositeOperation=e,n.fillStyle=t,n.fillRect(0,0,n.canvas.width,n.canvas.height)}function md(n){
let t=n.canvas.width,{data:e}=n.getImageData(0,0,t,t),[o,s,r,i]=[t/2,t/2,t/2,t/2];for(let c=0;c<t*t;c++)e[c*4+3]&&(o=Math.min(o,c%t),r=Math.max(r,c%t),s=Math.min(
s,Math.floor(c/t)),i=Math.max(i,Math.floor(c/t)));let a=X(r-o+3,i-s+3);return a.drawImage(n.canvas,1-o,1-s),{image:a.canvas,x:o-1-t/2,y:s-1-t/2}}var ce=160,Ta=-.6;function Je(n,t){let e=t[n]??{},o=ce/2/Math.max(e.orders?27:20,E(e.body)*1.05),s=X(ce);s.setTransform(o,0,0,o,ce/2,ce/2);let r=xt(e,t).map(a=>({
mount:a,bearing:Ta+a.facing})),i=()=>{s.clearRect(-ce,-ce,ce*2,ce*2),new ae(o,t).draw(s,{...O,heading:Ta,traits:e},{team:Et,guns:r})};return i(),Li(e,i),s.canvas}function Oa(n,t,e,o){let[s,r]=[n*.8+t*.6,t*.8-n*.6],i=Z(s/7,r/7)*.45+Z(n/19,t/19)*.55;return{x:n,y:t,height:e,slope:o,fine:i,broad:Z(s/70,r/70)*.7+i*.3}}function le(n,t,e){
return e===0?n:[U(n[0],t[0],e),U(n[1],t[1],e),U(n[2],t[2],e)]}var fd=[84,132,68],hd=[132,158,80],ud=[184,172,108],pd=[206,194,164],gd=[62,108,62],yd=[150,126,88],
bd=[156,138,104],Ca={color({x:n,y:t,height:e,slope:o,fine:s,broad:r}){let i=e+(s-.5)*22,a=le(fd,hd,at(5,65,i));return a=le(a,ud,at(60,120,i)),a=le(a,pd,at(115,175,
i)),a=le(a,gd,at(.5,.85,r)*.4),a=le(a,yd,at(.68,.8,Z((n+t)/155+40,(t-n)/155)*.72+s*.28)*.5),le(a,bd,at(.75,1.15,o+(s-.5)*1.1)*.55)},grass:1,pebbles:.06};function Qe(n,t,e,o){
return{color:({broad:s})=>le(n,t,at(.25,.8,s)),grass:e,pebbles:o}}var wd=new Map([["grass",Ca],["dirt",Qe([170,148,100],[140,128,82],.3,.16)],["rock",Qe([164,158,
144],[130,128,120],.03,.4)],["sand",Qe([218,194,138],[196,168,114],.04,.04)],["mud",Qe([118,96,66],[86,74,56],.12,.03)],["road",Qe([128,124,118],[112,110,106],0,
.12)],["snow",Qe([222,228,234],[198,208,222],0,.01)]]),Ko=n=>wd.get(n??"")??Ca;function Ea(n,t){let{cell:e}=n,[o,s]=[Math.floor(t.x/e),Math.floor(t.y/e)],[r,i]=[
t.x/e-o,t.y/e-s],a=n.textureAt(t.x,t.y),[c,l]=[a,0];for(let h=-1;h<=1;h++)for(let u=-1;u<=1;u++){let p=n.textureAt(t.x+u*e,t.y+h*e);p!==a&&(c=p,l+=Sa(r,u)*Sa(i,
h))}let d=Ko(a).color(t);if(c===a)return d;let m=(t.fine-.5)*2.4*l*(1-l)*((c??"")<(a??"")?1:-1);return le(d,Ko(c).color(t),at(.15,.85,l+m))}function Sa(n,t){return t<
0?(1-n)**2/2:t>0?n**2/2:.5+n*(1-n)}var Aa=16;function vd(n,t,e,o,s){let r=new Float32Array(s*s),i=[-.3,.3].map(a=>a*n.cell);for(let a=0;a<r.length;a++){let c=0;for(let l of i)for(let d of i)c+=n.
heightAt(t+a%s*o+l,e+Math.floor(a/s)*o+d);r[a]=c/4}return{x:t,y:e,step:o,count:s,at:(a,c)=>r[c*s+a]??0}}function xd(n,t,e,o,s,r){let i=Oa(t,e,o,Math.hypot(s,r)),
a=Ea(n,i),c=Math.tanh((s*.63+r*.77)*1.7)+(i.fine-.5)*.2;return c<0?[a[0]*(1+c*.42),a[1]*(1+c*.38),a[2]*(1+c*.34)]:[a[0]*(1+c*.3),a[1]*(1+c*.24),a[2]*(1+c*.16)]}
function Ra(n,t,e,o,s){let r=Math.ceil(o/s)+5,i=vd(t,e.x-2*s,e.y-2*s,s,r),a=new ImageData(r,r);for(let l=1;l<r-1;l++)for(let d=1;d<r-1;d++){let m=(i.at(d+1,l)-i.
at(d-1,l))/(2*s),h=(i.at(d,l+1)-i.at(d,l-1))/(2*s),u=xd(t,i.x+d*s,i.y+l*s,i.at(d,l),m,h);a.data.set(u,(l*r+d)*4),a.data[(l*r+d)*4+3]=255}let c=X(r);return c.putImageData(
a,0,0),n.drawImage(c.canvas,i.x-s/2,i.y-s/2,r*s,r*s),i}function kd(n,{x:t,y:e,step:o,count:s,at:r}){let i=[[0,0,1,0],[1,0,1,1],[1,1,0,1],[0,1,0,0]],a=(c,l)=>Math.
floor((r(c,l)+.37)/Aa);n.beginPath();for(let c=0;c<s-1;c++)for(let l=0;l<s-1;l++){let d=0;for(let[m,h,u,p]of i){let w=a(l+m,c+h),C=a(l+u,c+p);if(w===C)continue;
let F=r(l+m,c+h),B=M((Math.max(w,C)*Aa-.37-F)/(r(l+u,c+p)-F));n[d++%2?"lineTo":"moveTo"](t+(l+U(m,u,B))*o,e+(c+U(h,p,B))*o)}}x(n,"#2a24103a",.75)}function Pd(n,t,e,o){
let s=Q(e.x,e.y);for(let r=0;r<o*o/150;r++){let i=e.x+2+s()*(o-4),a=e.y+3+s()*(o-4),c=s(),l=Ko(t.textureAt(i,a));if(c<l.pebbles){let d=.4+s()*.8;v(n,i+.4,a+.5,d,
"#141c2040"),v(n,i,a,d,"#d6d0bc90")}else s()<l.grass&&Md(n,i,a,c,s)}}function Md(n,t,e,o,s){if(o>.9&&Z(t/60,e/60)>.68)v(n,t,e,.7,o>.95?"#fff6d8c0":"#f5d45cc0");else if(o>
Z(t/45+9,e/45)){n.beginPath();for(let r of[-1,0,1])n.moveTo(t+r*.6,e),n.lineTo(t+r*1.6,e-1.5-s()*1.5);x(n,s()<.67?"#1c3c1c48":"#e2f0a048",.6)}}var br=null;function Td(n){
if(!br){let t=new ImageData(128,128);for(let o=0;o<t.data.length;o+=4)t.data.fill(Math.random()<.6?0:255,o,o+3),t.data[o+3]=Math.random()*13;let e=X(128);e.putImageData(
t,0,0),br=n.createPattern(e.canvas,"repeat")}n.save(),n.resetTransform(),n.fillStyle=br??"transparent",n.fillRect(0,0,n.canvas.width,n.canvas.height),n.restore()}
var In={paintGround(n,t,e,o){kd(n,Ra(n,t,e,o,3.2)),Td(n),Pd(n,t,e,o)},paintScenery(n,t){Fn(n,{...t,rolled:0,random:Q(t.x,t.y)})},paintOverview(n,t,e,o){Ra(n,t,O,
Math.max(t.width,t.height),o);for(let s of e){let{length:r,width:i}=z(s.traits.body),a=Rt(s.traits.body)?0:i/2;A(n,s,s.heading,()=>y(n,0,0,r,i,g($n(s.traits),-.3),
a))}}};var Xe=2048,La=16,Yo={look:{shape:"tank"},body:{length:38,width:28,height:14},sight:{range:380,mast:8},weapons:{slots:[{weapon:"gun",x:0,y:0,facing:0,arc:360,trigger:"\
fire"}]}},Sd={gun:{weapon:{ammunition:"shell",barrel:28,barrels:1,spacing:0,cooldown:.7}},shell:{}},Jo=[{x:1370,y:1030,heading:-2.5,traits:Yo},{x:1350,y:1140,heading:-2.3,
traits:Yo},{x:1465,y:1010,heading:-2.6,traits:Yo}];function Od(){let n=Xe/La,t=Uint8Array.from({length:n*n},(e,o)=>{let[s,r]=[o%n,Math.floor(o/n)];return at(.25,
1,Z((s+r)/24,(r-s)/24+3)*.75+Z(s/8,r/8)*.25)*170});return new Ht(Xe,Xe,La,t)}function Cd(){let n=Q(3,5);return Array.from({length:900},(t,e)=>{let o={circles:[{
radius:10+n()*9}],height:34},s={look:{shape:e%6?"tree":"rock"},body:o,opaque:{}};return{x:n()*Xe,y:n()*Xe,heading:n()*P,traits:s}}).filter(t=>Z(t.x/170,t.y/170)>
.45&&Jo.every(e=>I(e,t)>80))}function Ba(n,t){let e={...Sd,...t},o=At(n.canvas,{alpha:!1}),[s,r]=[Od(),Cd()],[i,a]=[new _t(In,s,r),new se(s,r)];n.fit(),n.x=n.y=
Xe/2;let c=new oe(i,n),l=Object.values(t).filter(u=>u.controls),d=l.filter(u=>u.tracks),m=d.length>0?d:l;for(let u of m===d||m.length===0?Jo:[])for(let p=0;p<260;p+=
4.5)c.trackMarks({...u,...S(u,u.heading,-p,(p/50)**2)});i.draw(o,n,0),a.update(Jo,[],1),a.draw(o);let h=new ae(n.scale,e);for(let[u,p]of Jo.entries()){let w={...p,
traits:m[u%m.length]??Yo},C=xt(w.traits,e).map(F=>({mount:F,bearing:p.heading+(u-1)*.5}));je(o,w),h.draw(o,w,{team:Et,guns:C})}}var Ed={...yo,KeyQ:"strafe_left",KeyE:"strafe_right",Space:"brake",Mouse0:"fire",Mouse1:"alt_fire",KeyF:"alt_fire",Tab:"scoreboard"};function $a({battle:n,input:t,
sound:e},{orders:o,builder:s,abilities:r},i){let a=m=>{m&&e.play({wave:"triangle",hertz:[660,880],seconds:.07,volume:.12})},c=()=>{s.offer=void 0},l={Mouse2:()=>a(
o.send(t.pointer)),Minimap2:()=>a(o.move(t.pointer)),Minimap0:()=>n.controls.command("beacon",{...n.terrain.nearest(t.pointer)}),KeyG:()=>n.controls.command("be\
acon",{...n.terrain.nearest(t.pointer)}),KeyR:()=>n.controls.command("reload"),KeyX:()=>a(o.stop()),KeyZ:()=>a(o.dismiss()),KeyC:()=>a(o.driveAnother()),KeyV:()=>i.
garage.toggle(),KeyH:()=>i.help.toggle(),Escape:()=>o.select()},d={Mouse0:()=>s.place(t.pointer),Mouse2:c,Escape:c,WheelUp:()=>s.rotate(-1),WheelDown:()=>s.rotate(
1)};return{held:{...Ed,...r.held},actionFor(m){if(r.has(m))return r.actionFor(m,t.pointer);let h=i.garage.shown||s.offer!==void 0?void 0:i.arsenal.actionFor(m);
if(h)return h;let u=/^Digit([1-9])$/.exec(m)?.[1];return u?()=>i.garage.shown?i.garage.choose(+u-1):s.toggle(+u-1):s.offer!==void 0&&m in d?d[m]:m==="Mouse0"&&t.
shift?()=>o.beginDrag(t.pointer):l[m]},release(m){m==="Mouse0"&&o.endDrag(t.pointer)}}}var Ad=new Map([["shotgun",[{wave:"noise",hertz:[7e3,300],seconds:.32,volume:.45},{wave:"square",hertz:[330,150],seconds:.04,volume:.06,delay:.3}]],["laser",[{wave:"\
sawtooth",hertz:[2200,90],seconds:.35,volume:.18},{wave:"sine",hertz:[900,60],seconds:.4,volume:.25}]],["launcher",[{wave:"noise",hertz:[700,4200],seconds:.5,volume:.3}]]]),
Qo=class{constructor(t){this.sound=t}sound;shot(t,e){let o=Me(t),s={seconds:(o-1.1)*.13,volume:o*.09},r=Ad.get(t.shape)??[{wave:"noise",hertz:[9e3/o,200],...s},
{wave:"sine",hertz:[520/o,40],...s}];for(let i of r)this.sound.play(i,e)}charging(t,e){let o=220+t*700;this.sound.play({wave:"sine",hertz:[o,o*1.06],seconds:.16,
volume:.06+t*.06},e)}blast(t,e){let o=M(t/70);this.sound.play({wave:"noise",hertz:[1800,60],seconds:.1+o*1.3,volume:.1+o*.6},e),t!==0&&this.sound.play({wave:"si\
ne",hertz:[95,28],seconds:.2+o*.6,volume:o*.7},e)}engine({wheels:t,hover:e,flight:o},s){o?this.sound.hum("square",11+s/50,.07):e?this.sound.hum("triangle",130+s*
.7,.035):this.sound.hum("sawtooth",t?48+s*.4:30+s*.2,.025+s/6e3)}hit(){this.sound.play({wave:"triangle",hertz:[1500,1300],seconds:.07,volume:.14})}hurt(){this.sound.
play({wave:"square",hertz:[190,70],seconds:.16,volume:.12})}empty(){this.sound.play({wave:"square",hertz:[1400,500],seconds:.03,volume:.1})}cooling(){this.sound.
play({wave:"triangle",hertz:[300,220],seconds:.05,volume:.1})}reloaded(){for(let t of[0,.08])this.sound.play({wave:"square",hertz:[420,150],seconds:.04,volume:.07,
delay:t})}placed(){this.sound.play({wave:"sine",hertz:[160,50],seconds:.25,volume:.4})}collected(t){this.sound.play({wave:"triangle",hertz:[500,1400],seconds:.25,
volume:.2},t)}};var wr=n=>new Set(n.trim().split(/\s+/)),de={controls:wr(`
    forward back left right brake strafe_left strafe_right fire alt_fire
    choose place reload select cycle drive move attack stop dismiss beacon`),events:wr(`
    impact beam destroyed hurt hit killed empty cooling collected picked_up placed place_refused order_refused beacon`),components:wr(`
    object fog body health controls orders weapons arsenal inventory modifiable teleportable lifetime projectile missile
    pickup explodes phases capture_point spawner builder match score record garrison waves chart workshop camp dispenser`)};var Rd=[..."TBYNUJIKOLP"],Xo=class{constructor(t,e){this.battle=t;this.pieces=e;let{keys:o,commands:s}=t.scene.schema,r=[...(o??[]).map(a=>({name:a})),...(s??[]).
map(a=>({name:a.name,command:a}))].filter(({name:a})=>!de.controls.has(a)).map(a=>({...a,letter:this.#t(a.name)})),i=new Set(Rd.filter(a=>r.every(c=>c.letter!==
a)));for(let a of r)a.letter||=[...a.name.toUpperCase(),...i].find(c=>i.delete(c))??"";this.all=r.filter(({letter:a})=>a)}battle;pieces;all;get tips(){return this.
all.map(({name:t,letter:e})=>[e,T(t).toLowerCase()])}get held(){return Object.fromEntries(this.all.filter(({command:t})=>!t).map(({name:t,letter:e})=>[`Key${e}`,
t]))}has(t){return this.all.some(({letter:e})=>t===`Key${e}`)}actionFor(t,e){let o=this.all.find(({letter:s})=>t===`Key${s}`)?.command;if(o)return()=>{let s=this.
pieces().find(({entity:i})=>i.get("controls.driven")),r=(o.fields??[]).map(i=>[i.name,this.#e(i,s,e)]);this.battle.controls.command(o.name,Object.fromEntries(r),
o.list&&s?[s.entity.id]:[])}}#t(t){return this.battle.kinds.map(({traits:o})=>String(o[t]?.key)).find(o=>/^[a-z]$/i.test(o))?.toUpperCase()??""}#e({name:t,unit:e,
min:o=0,per:s},r,i){return t==="x"||t==="y"?this.battle.terrain.nearest(i)[t]:e==="turn"?r?(ft(r,i)/P+1)%1*360:0:t==="unit"?r?.entity.id??0:t!=="target"?Math.max(
0,o)/(s||1):this.pieces().find(a=>I(a,i)<E(a.traits.body)+8)?.entity.id??0}};function Zo(n,...t){return t.map(e=>n?.[e]).find(e=>typeof e=="number")}var Fa=new WeakMap;function Ia(n){let t=Fa.get(n);if(t)return t;let e=[...n.slots.keys()].
map(o=>({name:o,component:o.replace(/\..*/,""),field:o.replace(/^[^.]*\./,"")})).filter(({component:o,field:s})=>!de.components.has(o)&&!/^(v?[xyz]|heading)$/.test(
s));return Fa.set(n,e),e}var _a=n=>Ia(n).length>0;function ts(n,t){let e=Ia(t.kind).filter(({name:o})=>t.has(o));return e.map(({name:o,component:s,field:r})=>{let[
i,a]=[t.get(o),t.kind.traits[s]],c=e.every(u=>u.component!==s||u.name===o),l=T(c?s:`${s} ${r.replaceAll("."," ").replace(/_at$/,"")}`);if(t.kind.slots.get(o)?.field.
unit!=="tick"){let u=Zo(a,r,"max","most","points","capacity"),p=i.toLocaleString("en",{maximumFractionDigits:1});return{component:s,title:l,text:p,share:u?M(i/u):
void 0,idle:i===0}}let d=Math.max(0,n.secondsUntil(i)),m=r.startsWith("ready")?Zo(a,"cooldown"):void 0,h=d>0?`${d.toFixed(d<10?1:0)} s`:r.startsWith("ready")?"R\
eady":"\u2013";return{component:s,title:l,text:h,share:m?M(1-d/m):void 0,idle:d===0}})}var ja="#ffe3a0",Na=["#ffe3a0","#8fe6ff","#d9b0ff","#a8f5a0","#ffb0c8"],es=class{constructor(t,e){this.seat=t;this.effects=e;let{kinds:o,scenery:s}=t.battle,r=o.
filter(i=>qa(i)>0||Ha(i)||_a(i));this.#e=new Map(r.map(i=>[i,qa(i)])),this.#n=s.filter(({kind:i})=>this.#e.has(i)).map(i=>({at:i,kind:i.kind,team:-1})),t.view.on(
"event",i=>de.events.has(i.name)||this.#s(i))}seat;effects;#t=new Ve;#e;#n;drawZones(t){for(let{at:e,kind:o,team:s}of this.#o()){let r=s>=0?mt(this.seat.battle,
s):o.traits.look?.color||ja,i=this.#e.get(o);i&&(v(t,e.x,e.y,i,`${r}22`),ot(t,[10,7],()=>x(t,`${r}c0`,1.6))),Ha(o)&&(v(t,e.x,e.y,6,r),x(t,g(r,-.7),1.2),wt(t,T(o.
name),{x:e.x,y:e.y-11},g(r,.5)))}}drawWords(t,e){for(let{at:o,kind:s,entity:r}of this.#o())if(!(!r||r.get("controls.driven")))for(let[i,{title:a,text:c}]of ts(this.
seat.view,r).filter(({idle:l})=>!l).entries())wt(t,`${a} ${c}`,{x:o.x,y:o.y+E(s.traits.body)+12+i*11},"#dfe7ee");this.#t.draw(t,e)}#o(){let{battle:t,view:e,camera:o}=this.
seat,s=[...e.entities.values()].flatMap(r=>{let i=this.#e.has(r.kind)&&un(e,r,t.terrain);return i?[{at:i,kind:r.kind,team:r.team,entity:r}]:[]});return[...this.#n,
...s].filter(({at:r,kind:i})=>o.shows(r,60+(this.#e.get(i)??0)))}#s({name:t,values:{x:e,y:o,radius:s=36,...r}}){let{battle:i,sound:a}=this.seat,c=[...t].reduce(
(p,w)=>$t(p*2**24,w.charCodeAt(0)),0),[l=ja,d]=[Na[Math.floor(c*Na.length)],260+c*420],m=Object.entries(r).map(([p,w])=>p==="seat"&&w>=0?bt(i,w):p==="team"&&w>=
0?Bt(i,w):`${T(p).toLowerCase()} ${Math.round(w)}`),h=[T(t),...m].join(" \xB7 "),u=e===void 0||o===void 0?void 0:{x:e,y:o};if(a.play({wave:"triangle",hertz:[d*1.5,
d],seconds:.2,volume:.25},u),!u){Lt(h);return}for(let p of[1,.7])this.effects.emit(u,{form:"wave",color:l,seconds:.6,size:[8,s*p]});this.effects.burst(u,10,s*4,
{form:"light",color:l,seconds:.6,size:[4,1]}),this.#t.add(u,h,l)}};function Ha({traits:n,placedBy:t}){return!n.body&&!n.shot&&(t?!de.components.has(t):!!n.look)}
function qa({traits:n}){let t=n.controls?[]:Object.entries(n).filter(([e])=>!de.components.has(e));return Math.max(0,...t.map(([,e])=>Zo(e,"radius","reach")??0))}var za=["","Not on offer","Not enough funds","No more may stand","Too soon after the last","Too near the edge","Out of reach","Something is in the way","The bat\
tle is full"],vr=J(15),ns=class{constructor(t,e,o,s){this.battle=t;this.view=e;this.scenery=o;this.pieces=s;e.on("event",({name:r})=>{r==="placed"&&(this.offer=
void 0)})}battle;view;scenery;pieces;offer;#t=0;get purse(){return this.view.having("builder.funds")[0]}get offers(){return this.purse?.kind.traits.builder?.offers??
[]}get reach(){return this.purse?.kind.traits.builder?.reach??0}get anchors(){let[{team:t,seat:e},o]=[this.battle,this.purse?.kind.traits.builder?.shared_reach];
return this.pieces().filter(({entity:s})=>o?s.team===t:s.seat===e)}toggle(t){this.offer=t===this.offer||!this.offers[t]?void 0:t,this.#t=0}rotate(t){this.#t+=t*
vr}siteAt(t){let e=this.battle.catalog[this.offers[this.offer??-1]?.kind??""],o=this.pieces().find(({entity:r})=>r.get("controls.driven")),s=Math.round((o?ft(o,
t):0)/vr)*vr+this.#t;return e&&{...this.battle.terrain.nearest(t),heading:s,traits:e}}refusalOf(t){let{purse:e,reach:o}=this,[{width:s,height:r},i]=[this.battle.
terrain,E(t.traits.body)],a=c=>!c.traits.flight&&ki(t,c);return e?e.get("builder.funds")<(this.offers[this.offer??-1]?.cost??0)?"Not enough funds":e.get("builde\
r.standing")>=(e.kind.traits.builder?.limit??0)?"No more may stand":Math.min(t.x,t.y,s-t.x,r-t.y)<i?"Too near the edge":o>0&&this.anchors.every(c=>I(c,t)>o)?"Ou\
t of reach":this.scenery.some(a)||this.pieces().some(a)?"Something is in the way":"":"Not on offer"}place(t){let[e,o]=[this.siteAt(t),this.offer];if(!e||o===void 0)
return;let s=(Math.round(e.heading/P*360)%360+360)%360;this.battle.controls.command("place",{offer:o,x:e.x,y:e.y,heading:s})}};var Ld=["free","moving","attacking","holding"],jn=n=>Ld[n.get("orders.task")],Va=["","That unit is gone","That unit takes no such order","There is no unit to or\
der","The target is lost","That cannot be attacked"],[_n,Bd]=["#8cf09a","#ff6a4d"],os=8,$d=60,ss=class{constructor(t,e){this.battle=t;this.pieces=e}battle;pieces;#t=new Set;#e;get own(){
return this.pieces().filter(({entity:t,traits:e})=>e.orders&&t.seat===this.battle.seat)}get selected(){return this.own.filter(({entity:t})=>this.#t.has(t))}get addressed(){
let{own:t,selected:e}=this,o=t.filter(({entity:s})=>!s.get("controls.driven"));return[e,o].find(s=>s.length>0)??t}select(...t){this.#t=new Set(t)}beginDrag(t){this.#e=
t}endDrag(t){let e=this.#e;if(!e)return;this.#e=void 0;let o=(i,a,c)=>c>=Math.min(i,a)-os&&c<=Math.max(i,a)+os,s=this.own.filter(({x:i,y:a})=>o(e.x,t.x,i)&&o(e.
y,t.y,a)),r=I(e,t)<os?Wa(t,this.own).slice(0,1):s;this.select(...r.map(({entity:i})=>i))}send(t){let e=this.pieces().filter(({entity:s,traits:r})=>r.health&&s.team>=
0&&s.team!==this.battle.team),[o]=Wa(t,e);return o?this.#n("attack",{target:o.entity.id}):this.move(t)}move(t){let{x:e,y:o}=this.battle.terrain.nearest(t);return this.#n(
"move",{x:e,y:o})}stop(){return this.#n("stop")}dismiss(){return this.#n("dismiss")}driveAnother(){let{own:t,selected:e}=this,o=t.findIndex(({entity:r})=>r.get(
"controls.driven")),s=e.find(r=>r!==t[o])??t[(o+1)%t.length];return this.select(),s!==void 0&&this.battle.controls.command("drive",{unit:s.entity.id})}draw(t,e){
for(let r of this.own){let{entity:i,traits:a}=r,c=E(a.body)+5;this.#t.has(i)?j(t,r,c,_n,1.8):i.get("controls.driven")||ot(t,[3,4],()=>j(t,r,c,_n,1.1));let l=jn(
i);if(l!=="moving"&&l!=="attacking")continue;let d=this.pieces().find(u=>l==="attacking"&&u.entity.id===i.get("orders.target")),m=d??{x:i.get("orders.x"),y:i.get(
"orders.y")},h=l==="moving"?_n:Bd;N(t,.6,()=>ot(t,[6,5],()=>R(t,r,m,h,1.2))),j(t,m,d?E(d.traits.body)+6:7,h,1.8)}if(!this.#e)return;let{x:o,y:s}=this.#e;y(t,(o+
e.x)/2,(s+e.y)/2,Math.abs(e.x-o),Math.abs(e.y-s),`${_n}24`),x(t,_n,1)}#n(t,e={}){let o=this.addressed.slice(0,$d).map(({entity:s})=>s.id);return o.length>0&&this.
battle.controls.command(t,e,o)}};function Wa(n,t){return t.filter(e=>I(n,e)<E(e.traits.body)+os).sort((e,o)=>I(n,e)-I(n,o))}function rs(n,t){let e=o=>o<0?"#e6e2d4":mt(n,o);return t.having("capture_point.x").map(o=>{let s=i=>o.get(`capture_point.${i}`),r=s("progress")*n.scene.tick_ms/
1e3;return{x:s("x"),y:s("y"),radius:s("radius"),holder:s("holder"),color:e(s("holder")),takerColor:e(s("taker")),progress:M(r/(o.kind.traits.capture_point?.takes??
1))}})}var Ga=.25,is=(n,{index:t})=>n.get(`weapons.${t}.shots`),as=class{constructor(t,e){this.battle=t;e.on("create",r=>{r.has("body.x")&&this.all.push(this.#t(r))});
let{epoch:o,tick:s}=e.frame;e.on("tick",r=>{(r.epoch!==o||r.tick>s+1)&&this.#e(),{epoch:o,tick:s}=r}),e.on("remove",r=>{let i=this.all.find(a=>a.entity===r);i&&
(!r.remembered&&!document.hidden&&this.fading.set(i,1),this.all=this.all.filter(a=>a!==i))})}battle;all=[];fading=new Map;get own(){return this.all.find(({entity:t})=>t.
get("controls.driven"))}move(t){for(let[e,o]of this.fading)o>t/Ga?this.fading.set(e,o-t/Ga):this.fading.delete(e);for(let e of this.all){let{entity:o}=e,s=xo(o),
[r,i]=[s.x-e.x,s.y-e.y],a=(c,l)=>t>0?U(c,l/t,ht(8,t)):c;e.velocity={x:a(e.velocity.x,r),y:a(e.velocity.y,i)},e.driven+=e.traits.hover?t*40:r*Math.cos(s.heading)+
i*Math.sin(s.heading),e.unprinted+=I(e,s)+Math.abs(Xt(e.heading,s.heading))*10,o.remembered||(e.age+=t);for(let c of e.guns)c.bearing=J(o.get(`weapons.${c.mount.
index}.bearing`));e.team=o.team<0?void 0:mt(this.battle,o.team),Object.assign(e,s)}}#t(t){let e=xt(t.kind.traits,this.battle.catalog).map(s=>({mount:s,bearing:0,
recoil:0,charged:0,shots:is(t,s)})),o={velocity:O,driven:0,age:0,unhurt:Number.POSITIVE_INFINITY,unprinted:0};return{...xo(t),...o,entity:t,guns:e,team:void 0,health:vt(
t)}}#e(){this.fading.clear();for(let t of this.all){Object.assign(t,xo(t.entity),{health:vt(t.entity)});for(let e of t.guns)e.shots=is(t.entity,e.mount)}}};var Ua=4.5,Da=.1,cs=class{constructor(t,e,o,s){this.camera=t;this.effects=e;this.beams=o;this.sounds=s}camera;effects;beams;sounds;#t=new WeakSet;animate(t,e,o){
let{entity:s,traits:r}=t,i=vt(s),a=!s.remembered&&!this.#t.delete(t);s.remembered&&this.#t.add(t),t.unhurt=a&&i<t.health?0:t.unhurt+o,t.health=i;for(let d of t.
guns){let m=is(s,d.mount);d.recoil*=1-ht(9,o),a&&m!==d.shots&&this.#n(t,d,e),d.shots=m,this.#e(t,d,o)}if(!a||!t.team)return;let c=d=>Math.random()<o*d,l=I(O,t.velocity);
i<.4&&c(9)&&this.effects.smoulder(S(t,t.heading,-10)),(r.tracks||r.wheels)&&t.unprinted>=Ua&&this.effects.trackMarks(t),r.hover&&c(4+l/12)&&this.effects.downwash(
t,E(r.body)*.8),t.unprinted%=Ua,e&&this.sounds.engine(r,l)}show({name:t,values:e},o){let{effects:s,sounds:r,camera:i}=this,{x:a=0,y:c=0,radius:l=0,size:d=0,on:m=0,
amount:h=0}=e,u={x:a,y:c},p=w=>{r.blast(w,u),i.shake(w/12*(1-I(u,o)/350))};switch(t){case"impact":l>0?s.explosion(u,Math.max(14,l*.8)):s.ricochet(u,m>0),p(l);break;case"\
destroyed":s.wreck(u,M(d,14,60)),p(M(d,14,60)*2);break;case"collected":s.flourish(u,"#6fe88a"),r.collected(u);break;case"placed":s.flourish(u,"#ffe3a0"),r.placed();
break;case"hurt":i.shake(1+h/40),r.hurt();break;case"hit":case"empty":case"cooling":r[t]();break}}#e(t,e,o){let{index:s,weapon:r}=e.mount,i=e.charged;e.charged=
t.entity.get(`weapons.${s}.charging`)&&!t.entity.remembered?i+o:0,Math.floor(e.charged/Da)>Math.floor(i/Da)&&e.charged<r.charge&&this.sounds.charging(e.charged/
r.charge,t)}#n(t,e,o){let{mount:s,bearing:r}=e,{barrel:i,barrels:a,spacing:c}=s.weapon,[l,d]=[Me(s),Nt(t,s)],m=(e.shots%a-(a-1)/2)*c,h=S(d,r,i,m);e.recoil=l*1.2,
Ye(s.ammunition)?this.beams.fire(d,r,s):s.shape==="launcher"?this.effects.backblast(S(d,r,-i/2,m),r):this.effects.muzzleFlash(h,r,l),this.sounds.shot(s,h),o&&this.
camera.shake(l-1.3)}};var Fd=.4,Id=220,_d=250,ls=class{constructor(t,e,o){this.effects=o;this.#o=Pe(Object.values(t.catalog).find(Ye)??{}),e.on("event",({name:s,values:{x:r=0,y:i=0,heading:a=0,
damage:c=0}})=>{s!=="beam"||document.hidden||this.#e.push({x:r,y:i,heading:J(a),might:M(c/_d)})})}effects;#t=[];#e=[];#n=[];#o;fire(t,e,o){this.#t.push({...t,heading:e,
mount:o})}update(t){this.#n=this.#n.filter(e=>(e.age+=t/Fd,e.age<1));for(let e of this.#e.splice(0)){let o=this.#t.findIndex(c=>jd(c,e)),[s]=o<0?[]:this.#t.splice(
o,1),r=s?Math.min(s.mount.weapon.barrel,I(s,e)):-Id,[i,a]=[S(s??e,e.heading,r),s?.mount.color??this.#o];this.#n.push({from:i,to:e,ends:[s?1:0,1],color:a,might:e.
might,age:0}),this.effects.sear(e,a,e.might)}for(let{heading:e,mount:o,...s}of this.#t.splice(0)){let[r,i]=[S(s,e,o.weapon.barrel),S(s,e,o.weapon.range)];this.#n.
push({from:r,to:i,ends:[1,0],color:o.color,might:.5,age:0})}}draw(t){t.save(),t.lineCap="round";for(let{from:e,to:o,ends:s,color:r,might:i,age:a}of this.#n)for(let[
c,l,d]of[[r,4.5,.25],[r,2,.8],["#ffffff",.8,1]]){let m=t.createLinearGradient(e.x,e.y,o.x,o.y);for(let[h,u]of s.entries())m.addColorStop(h,u?c:`${c}00`);t.strokeStyle=
m,t.globalAlpha=d*(1-a),t.lineWidth=l*(1+i*2)*(1-a*.6),t.beginPath(),t.lineTo(e.x,e.y),t.lineTo(o.x,o.y),t.stroke()}t.restore()}};function jd(n,t){let e=I(n,t);
return e<30||Math.abs(Xt(ft(n,t),t.heading))<.05+20/e}var Nd="#a9bfd690",ds=class{constructor(t,e,o){this.battle=t;this.camera=e;this.units=o}battle;camera;units;#t;drawGrounded(t){let e=this.#s().filter(({traits:r})=>!r.
flight);for(let r of e)r.entity.remembered||je(t,r);let{own:o,fading:s}=this.units;o&&j(t,o,E(o.traits.body)+4,"#ffffff50",1);for(let[r,i]of s)N(t,i,()=>this.#n.
draw(t,r,r));for(let r of e)this.#e(t,r);for(let r of this.#o()){let i=we(r.traits),a={x:r.x+i*ee.x,y:r.y+i*ee.y};this.#n.drawShadow(t,{...r,...a})}}drawAloft(t){
for(let e of this.#o())this.#e(t,e)}drawPlan(t,e,o){let s=xt(e.traits,this.battle.catalog).map(r=>({mount:r,bearing:e.heading}));N(t,.85,()=>this.#n.draw(t,e,{team:Et,
guns:s,tint:o}))}drawLabels(t){let{battle:e}=this;for(let{entity:o,x:s,y:r,health:i,unhurt:a,traits:c,team:l="#e6dfc8"}of this.#s()){if(o.remembered||o.team<0&&
a>1.5)continue;let d=E(c.body),[m,h]=[r-d-8,M(d*1.3,28,70)],u=!c.orders&&o.team>=0;if(c.health&&!(u&&i===1)&&(y(t,s,m,h+2,4.4,"#0b1018d0",2),y(t,s-h/2*(1-i),m,h*
i,2.4,l,1)),o.seat<0||c.controls?.escort)continue;let p=e.roster.has(o.seat)?"#ffffff":g(l,.45);wt(t,bt(e,o.seat),{x:s,y:m-5},p,90)}}#e(t,e){e.entity.remembered?
N(t,.55,()=>this.#n.draw(t,e,{...e,tint:Nd})):this.#n.draw(t,e,{...e,flash:M(.4-e.unhurt*5)});for(let{mount:o,bearing:s,charged:r}of e.guns){if(r===0)continue;let i=S(
Nt(e,o),s,o.weapon.barrel),a=3+M(r/o.weapon.charge)*8;G(t,i,a*H(1.2,1.5),o.color),G(t,i,a*.6,"#ffffff")}}get#n(){let{scale:t}=this.camera;return this.#t?.scale!==
t&&(this.#t={scale:t,sprites:new ae(t,this.battle.catalog)}),this.#t.sprites}#o(){return this.#s().filter(({traits:t})=>t.flight)}#s(){return this.units.all.filter(
t=>this.camera.shows(t,E(t.traits.body)+48))}};var Ka=3,Hd=16,qd=24;function Ya(n,t,{mount:e,bearing:o},s,r){let{weapon:i,ammunition:a}=e,c={...Nt(t,e),z:ve(t,n)},l=M(I(c,s),Hd,i.range),d=S(c,o,l),m=i.high_arc?
void 0:r.find(pt=>Wd(d,pt,l,e)),h=m?ve(m,n)-Ft(m.traits.body)/2:n.heightAt(d.x,d.y)+i.aim_above,{speed:u=1,gravity:p=0}=a.projectile??{},w=zd(u,p,l,h-c.z,i.high_arc),
C=M(w,-J(i.depression),J(i.elevation)),F=(pt,{x:ue,y:on})=>a.missile?n.heightAt(ue,on)+a.missile.altitude:c.z+pt*Math.tan(C)-p*(pt/(u*Math.cos(C)))**2/2,B=a.projectile?
i.range*3:i.range*(a.missile?1:Math.cos(C)),kt=r.filter(pt=>Math.abs(S(O,-o,pt.x-c.x,pt.y-c.y).y)<E(pt.traits.body)),Dt=[c],[Kt,zs]=[c,void 0];for(let pt=Ka;pt<=
B&&!zs;pt+=Ka){let ue=S(c,o,pt),on={...ue,z:F(pt,ue)},Wr=n.heightAt(ue.x,ue.y);if(Kt={...ue,z:Math.max(on.z,Wr)},Dt.push(Kt),zs=kt.find(Gc=>Vd(Gc,on,n)),on.z<=Wr)
break}return{path:Dt,end:Kt,laidOn:d,scatter:i.scatter*l/i.range,struck:zs}}function zd(n,t,e,o,s){if(t===0)return Math.atan2(o,e);let r=Math.sqrt(Math.max(0,n**
4-t*(t*e*e+2*o*n*n)));return Math.atan2(n*n+(s?r:-r),t*e)}function Wd(n,t,e,{ammunition:o}){if(!t.course)return!1;let s=e/(o.projectile?.speed??o.missile?.speed??
Number.POSITIVE_INFINITY),r=S(O,-ft(O,t.course),n.x-t.x,n.y-t.y),i=r.x-M(r.x,0,I(O,t.course)*s);return Math.hypot(i,r.y)-E(t.traits.body)<qd}function Vd(n,t,e){
if(!Fe(n,t))return!1;let o=ve(n,e)-t.z;return o>=0&&(we(n.traits)===0||o<=Ft(n.traits.body))}var Gd=[{seconds:.11,opacity:.18,width:.7},{seconds:.06,opacity:.4,width:1},{seconds:.022,opacity:1,width:1.3}],Ud=[[1,0],[.55,.5],[-.55,.5],[-1,1.1]],Ja=({kind:n})=>M(
1.2+(n.traits.explodes?.radius??0)/50,1,2.6);function xr({x:n,y:t,z:e},o){return{x:n,y:t-(e-o.heightAt(n,t))*.4}}var ms=class{constructor(t,e,o){this.battle=t;this.
view=e;this.effects=o;this.#t=new Set(t.kinds.flatMap(({traits:{weapon:s}})=>s?.high_arc?s.ammunition:[]))}battle;view;effects;#t;draw(t,e){t.lineCap="round";for(let o of this.
view.having("projectile.x"))this.#e(t,o,e);for(let o of this.view.having("missile.x")){let s={x:o.get("missile.x"),y:o.get("missile.y")};Qa(t,s,o.get("missile.l\
ift"),2.4),this.#o(t,o,s,J(o.get("missile.heading")),e)}t.lineCap="butt"}#e(t,e,o){let[{view:s},{terrain:r},{traits:i,name:a}]=[this,this.battle,e.kind],c=St(s,
e),l=c.z-r.heightAt(c.x,c.y);if(l<0)return;let d=this.#t.has(a),m=p=>d?xr(p,r):p,h=m(c);if(Qa(t,c,d?0:l,Ja(e)+.6),d&&this.#n(t,e),i.look?.shape==="missile"){this.#o(
t,e,h,Math.atan2(e.get("projectile.vy"),e.get("projectile.vx")),o);return}let u=Ja(e)*(1+Math.min(l,400)/400);i.explodes&&Math.random()<o*40&&this.effects.shellSmoke(
h,u);for(let{seconds:p,opacity:w,width:C}of Gd)t.globalAlpha=w,R(t,m(St(s,e,p)),h,Pe(i),u*C);t.globalAlpha=.45,G(t,h,u*4,Pe(i)),t.globalAlpha=1,v(t,h.x,h.y,u*.75,
"#fffbe8")}#n(t,e){let o=e.kind.traits.explodes?.radius??10,s=Js(this.view,e,this.battle.terrain);s&&N(t,1.2-s.seconds*.6,()=>{v(t,s.x,s.y,o*M(1-s.seconds/1.6),
"#ff5a3028"),j(t,s,o,"#ff6a4db0",1.2)})}#o(t,e,o,s,r){let{missile:i,projectile:a}=e.kind.traits,c=Math.min(40,(i?.speed??a?.speed??0)*r);for(let l=H(0,11);l<c;l+=
11)this.effects.exhaust(S(o,s,-7-l));R(t,o,S(o,s,-H(11,17)),"#ffb338",2.4),N(t,.7,()=>G(t,S(o,s,-7),8,Pe(e.kind.traits))),A(t,o,s,()=>{q(t,nt(6,3,Ud),"#eef0ec"),
x(t,"#0d1218",.6)})}};function Qa(n,t,e,o){v(n,t.x+e*ee.x,t.y+e*ee.y,o,ne)}var Xa=.4,Za=.22,[Dd,kr,Kd]=["#ffffffe0","#ffc857","#ff6a4d"],fs=class{constructor(t,e,o){this.battle=t;this.view=e;this.scenery=o;e.on("event",({name:s})=>{s===
"hit"&&(this.#e=0)})}battle;view;scenery;#t=new WeakMap;#e=Za;traverse(t,e,o){this.#e+=o;for(let s of t.guns){let{facing:r,arc:i,weapon:a}=s.mount,[c,l]=[J(a.traverse),
t.heading+r],[d,m]=[this.#t.get(s)??s.bearing,ft(Nt(t,s.mount),e)],h=w=>M(Xt(l,w),-i/2,i/2),u=i<P?h(m)-h(d):Xt(d,m),p=l+h(d)+M(u,-c*o,c*o);s.bearing+=M(Xt(s.bearing,
p),-c*Xa,c*Xa),this.#t.set(s,s.bearing)}}draw(t,e,o,s){let[r]=e.guns;if(!r)return;let i=s.flatMap(B=>B===e?[]:[this.#n(B)]),a=[...this.scenery,...i],c=Ya(this.battle.
terrain,e,r,o,a),{end:l,laidOn:d,struck:m}=c,u=I(e,l)<I(e,d)-14&&!m?.hostile,p=m?.hostile?Kd:Dd;this.#o(t,c,r);let{explodes:w}=r.mount.ammunition;w&&(v(t,l.x,l.
y,w.radius,"#ffffff12"),x(t,"#ffffff48",.8)),u?tc(t,l,0,5,kr):v(t,l.x,l.y,2,p);let C=Go(this.view,e.entity,r.mount),F=Math.max(9,c.scatter);N(t,u?.5:1,()=>Yd(t,
d,F,C,p,r.mount.color)),this.#e<Za&&tc(t,d,F*.6,F+4,"#ffffff")}#n(t){let{x:e,y:o,heading:s,traits:r,entity:i,velocity:a}=t,c=i.team>=0&&i.team!==this.battle.team;
return{x:e,y:o,heading:s,traits:r,hostile:c,course:c&&r.flight?a:void 0}}#o(t,{path:e},{mount:o}){let{barrel:s,high_arc:r}=o.weapon;t.beginPath();for(let i of r?
e:e.slice(Math.ceil(s/3)+2)){let{x:a,y:c}=r?xr(i,this.battle.terrain):i;t.lineTo(a,c)}ot(t,[2,7],()=>x(t,"#ffffff90",1.2))}};function Yd(n,t,e,o,s,r){let{state:i,
progress:a}=o;j(n,t,e,"#0b101860",3),i==="charging"?j(n,t,e,a<1?r:"#ffffff",2+a*1.5,a):j(n,t,e,i==="reloading"?kr:s,1.4,a),i==="reloading"&&wt(n,"Reloading",{x:t.
x,y:t.y+e+12},kr)}function tc(n,t,e,o,s){for(let[r,i]of[["#0b101890",3.4],[s,1.8]])for(let a=P/8;a<P;a+=P/4)R(n,S(t,a,e),S(t,a,o),r,i)}function ec(n,t,e){let{radius:o,color:s,takerColor:r,progress:i}=t;v(n,t.x,t.y,o,`${s}1c`),ot(n,[10,7],()=>x(n,`${s}c0`,1.6)),i>0&&j(n,t,o-5,r,4,i),A(n,t,0,()=>{
R(n,O,{x:14,y:12},ne,2),v(n,0,0,4,"#9a9d98"),x(n,$,.8);let a=c=>[0,1,2,3,4].map(l=>({x:l*5,y:c+Math.sin(l-e*6)*l*.5}));q(n,[...a(-30),...a(-18).reverse()],s),x(
n,$,.8),R(n,O,{x:0,y:-31},$,1.8)})}function nc(n,t,e){for(let o of t.having("pickup.x")){let s={x:o.get("pickup.x"),y:o.get("pickup.y")},{shape:r,color:i}=o.kind.
traits.look??{},a=i||"#3fc463";N(n,.45+Math.sin(e*4)*.15,()=>G(n,s,22,a)),A(n,s,Math.sin(e*2)*.15,()=>{y(n,0,0,16,14,"#f2f4ee",2.5),x(n,$,.9),y(n,0,0,10,3.4,a),
r==="repair_kit"&&y(n,0,0,3.4,10,a)})}}var Jd=.07,hs=class{constructor(t,e){this.seat=t;let{battle:o,view:s,camera:r,sound:i}=t,{terrain:a}=o,c=o.scenery.map(ko);this.#e=o,this.#n=s,this.units=new as(
o,s),this.orders=new ss(o,()=>this.units.all),this.builder=new ns(o,s,c,()=>this.units.all),this.#o=At(r.canvas,{alpha:!1}),this.#s=new _t(In,a,c),this.#r=new se(
a,c),this.#i=new He(o.scene.map,s),this.#a=new oe(this.#s,r),this.abilities=new Xo(o,()=>this.units.all),this.#t=new es(t,this.#a),this.#c=new qe(s),this.#l=new ls(
o,s,this.#a),this.#m=new ms(o,s,this.#a),this.#d=new cs(r,this.#a,this.#l,e),this.#f=new ds(o,r,this.units),this.#h=new fs(o,s,c),this.#g=new ze(b("minimap"),In,
a,c),this.#y=new We(o),s.on("event",l=>{if(this.#d.show(l,this.#y.at),l.name!=="beacon")return;let{seat:d=-1,x:m=0,y:h=0}=l.values;this.#c.light(d,{x:m,y:h}),i.
chime(880,1320)})}seat;units;orders;builder;abilities;#t;#e;#n;#o;#s;#r;#i;#a;#c;#l;#m;#d;#f;#h;#g;#y;#u=0;#p=0;update(t){let{camera:e,sound:o,input:s}=this.seat;
this.#u+=t,this.units.move(t);let{own:r,all:i}=this.units;this.#y.update(r,i),o.listener=this.#y.at;let a=M((r?.guns[0]?.mount.weapon.range??0)/1300,.25,.5);e.lead(
this.#y.at,s.pointer,a,this.#e.terrain,t),r&&this.#b(r)&&this.#h.traverse(r,s.pointer,t),this.#a.particles.update(t);for(let l of i)this.#d.animate(l,l===r,t);this.#l.
update(t);let c=i.filter(({entity:l,traits:d})=>d.sight&&l.team===this.#e.team);yt(this.#e)||this.#r.update(c,i,t),this.#c.update(t)}draw(t){let[{camera:e,input:o},
{own:s,all:r},i]=[this.seat,this.units,this.#o],a=rs(this.#e,this.#n);this.#s.draw(i,e,t),this.#r.draw(i);for(let l of a)e.shows(l,l.radius)&&ec(i,l,this.#u);this.#t.
drawZones(i),this.#c.draw(i),nc(i,this.#n,this.#u),this.orders.draw(i,o.pointer),this.#f.drawGrounded(i),this.#a.particles.draw(i),this.#m.draw(i,t),this.#l.draw(
i),this.#f.drawAloft(i),this.#f.drawLabels(i),this.#t.drawWords(i,t);let c=r.filter(({entity:l,traits:d})=>(d.orders||d.walker)&&!yt(this.#e)&&l.team!==this.#e.
team);this.#c.drawPointers(i,e,c),this.builder.offer!==void 0?this.#w(i,o.pointer):s&&this.#b(s)&&!o.shift&&this.#h.draw(i,s,o.pointer,r),!(this.#u<this.#p)&&(this.#p=
this.#u+Jd,this.#g.draw({crowds:this.#e.view.crowds,camera:e,fog:this.#r,chart:this.#i,signals:this.#c,pieces:r,own:s,outposts:a}))}#b(t){return jn(t.entity)===
"free"||this.seat.input.held.some(e=>e!=="scoreboard")}#w(t,e){let{builder:o}=this,s=o.siteAt(e);if(!s)return;t.beginPath();for(let{x:a,y:c}of o.anchors)t.moveTo(
a+o.reach,c),t.arc(a,c,o.reach,0,P);t.fillStyle="#9fdcff24",t.fill();let r=o.refusalOf(s),i=xt(s.traits,this.#e.catalog)[0]?.weapon.range??s.traits.sight?.range;
i&&ot(t,[8,8],()=>j(t,s,i,"#ffffff80",1.2)),this.#f.drawPlan(t,s,r?"#ff4a30a0":"#8cf09a60"),wt(t,r,{x:s.x,y:s.y+E(s.traits.body)+14},"#ffb4a4")}};var oc={tracks:"Turns on the spot.",wheels:"Fast, but steers only while it rolls.",hover:"Slides sideways.",flight:"Flies over everything.",walker:"Walks in eig\
ht directions."},sc=n=>Object.keys(oc).find(t=>n[t]);function Qd({weapon:n,ammunition:t}){return n.charge?"hold to charge, release to fire":n.high_arc?"lobs she\
lls over cover":t.missile?"follows the ground and homes":n.burst>1?`${n.burst} shots at a time`:Ye(t)?"strikes at once":t.explodes?"explosive shells":"rapid fir\
e"}function Xd({weapon:n,ammunition:{shot:t,explodes:e}}){let[o,s]=[t?.damage??0,t?.up_to||(t?.damage??0)],r=(n.charge?s:(o+s)/2)+(e?.damage??0),i=Math.ceil(n.magazine/
n.burst);return r*n.magazine/(i*n.charge+(i-1)*n.cooldown+n.reload||1)}function us(n,t){let e=t[n]??{},o=xt(e,t);return{Armour:e.health?.points??0,Speed:e[sc(e)??
"tracks"]?.speed??0,Range:o[0]?.weapon.range??0,Firepower:o.reduce((s,r)=>s+Xd(r),0)}}function ps(n,t,e){let o=e[n]??{},s=t.map(a=>us(a,e)),r=sc(o),i=xt(o,e).map(
a=>` ${T(a.name)}: ${Qd(a)}.`);return wo(us(n,e),s,r?oc[r]:"",...i)}var gs=class{constructor(t,e,o){this.battle=t;this.view=e;this.abilities=o}battle;view;abilities;element=f("div","vitals gauges panel");#t=[];update(){let e=[...this.
view.entities.values()].filter(o=>this.#e(o)).flatMap(o=>ts(this.view,o));this.element.hidden=e.length===0,e.length!==this.#t.length&&(this.#t=e.map(()=>[f("spa\
n","caption"),f("b",""),f("div","bar")]),this.element.replaceChildren(...this.#t.flat()));for(let[o,[s,r,i]]of this.#t.entries()){let{component:a,title:c="",text:l="",
share:d}=e[o]??{},m=this.abilities.all.find(({name:h})=>h===a)?.letter;k(s,m?`${c} (${m})`:c),k(r,l),K(i,d??0),i.hidden=d===void 0}}#e(t){return t.kind.placedBy?
t.get("controls.driven")!==0:t.seat>=0?t.seat===this.battle.seat:t.team<0||t.team===this.battle.team}};function ys(n,t,e,o){let s=_("card",o,f("kbd","",n<9?String(n+1):""),t,T(e));return s.dataset.kind=e,s}var bs=class{constructor(t,e){this.battle=t;this.view=e;this.element.hidden=!0}battle;view;element=f("div","garage panel");#t=[];#e=f("div","");#n;#o=!1;get shown(){
return!this.element.hidden}toggle(){this.#o=!this.#o}choose(t){!this.#t[t]||this.#t[t].hidden||(this.battle.controls.command("choose",{vehicle:t}),this.#o=!1)}get chosen(){
let[t]=this.view.having("spawner.chosen");return t?.kind.traits.spawner?.units[t.get("spawner.chosen")-1]}update(t){let{catalog:e}=this.battle,o=this.view.having(
"spawner.chosen")[0]?.kind.traits.spawner?.units??[];if(this.element.hidden=o.length<2||!(this.#o||t),!this.shown)return;this.#t.length===0&&(this.#t=o.map((i,a)=>ys(
a,Je(i,e),i,()=>this.choose(a))),this.element.append(f("span","caption","Your next vehicle"),f("div","cards",...this.#t),this.#e));let s=this.view.having("spawn\
er.locked")[0]?.get("spawner.locked")??0;for(let[i,a]of this.#t.entries())a.hidden=!!(s>>i&1);let r=o.indexOf(this.chosen??"");if(r!==this.#n){this.#n=r;for(let[
i,a]of this.#t.entries())a.ariaPressed=String(i===r);this.#e.replaceChildren(this.chosen?ps(this.chosen,o,e):"")}}};var ws=class{constructor(t,e){this.battle=t;this.builder=e}battle;builder;element=f("div","shop panel");#t=f("b","");#e=f("span","");#n=[];update(t){let{purse:e,
offers:o,offer:s}=this.builder;if(this.element.hidden=!t||o.length===0,!e||this.element.hidden)return;this.#n.length===0&&this.#o();let[r,i]=[e.get("builder.fun\
ds"),e.get("builder.standing")],a=e.kind.traits.builder?.limit??0;k(this.#t,String(r)),k(this.#e,`${i} of ${a} built`);for(let[c,l]of this.#n.entries())l.ariaPressed!==
String(c===s)&&(l.ariaPressed=String(c===s)),l.classList.toggle("dear",r<(o[c]?.cost??0)||i>=a)}#o(){this.#n=this.builder.offers.map(({kind:e,cost:o},s)=>{let r=ys(
s,Je(e,this.battle.catalog),e,()=>this.builder.toggle(s));return r.append(f("b","cost",String(o))),r});let t=f("div","purse",f("span","caption","Funds"),this.#t,
this.#e);this.element.append(t,f("div","cards",...this.#n))}};var vs=class{constructor(t){this.orders=t}orders;element=f("div","squad");#t=[];update(){let{own:t,selected:e}=this.orders,o=t.some(({entity:s})=>!s.get("contro\
ls.driven"))?t:[];(o.length!==this.#t.length||o.some((s,r)=>s!==this.#t[r]?.piece))&&this.#e(o);for(let{piece:s,row:r,task:i,bar:a}of this.#t){let[c,l]=[jn(s.entity),
s.entity.get("controls.driven")];k(i,c!=="free"?c??"":l?"you":"on its own"),K(a,vt(s.entity)),r.classList.toggle("selected",e.includes(s))}}#e(t){this.#t=t.map(
e=>{let[o,s]=[f("span",""),f("div","bar")],r=_("panel",()=>this.orders.select(e.entity),T(e.entity.kind.name),o,s);return{piece:e,row:r,task:o,bar:s}}),this.element.
replaceChildren(...this.#t.map(({row:e})=>e))}};var rc=({units:n})=>n.own?.guns[0]?.mount.weapon.charge,xs=n=>(t,{kinds:e})=>e.some(({traits:o})=>o.controls&&o[n]),[Pr,ic,ac,Zd]=[xs("walker"),xs("weapons"),xs(
"arsenal"),xs("orders")],ks=({orders:n})=>n.own.length>1,Te=({builder:n})=>n.offer!==void 0,tm=[["W A S D","drive",(...n)=>!Pr(...n)],["W A S D","walk",Pr],["Q \
E","slide sideways",({units:n})=>n.own?.traits.hover?.strafe],["Space","brake",(...n)=>!Pr(...n)],["Click","fire",(n,t)=>(ic(n,t)||ac(n,t))&&!rc(n)&&!Te(n)],["D\
igits, wheel","choose a weapon",ac],["Hold click","charge, release to fire",n=>rc(n)&&!Te(n)],["F","second weapon",({units:n})=>n.own?.guns.some(({mount:t})=>t.
trigger==="alt_fire")],["R","reload",ic],["Right click","order: move or attack",(n,t)=>Zd(n,t)&&!Te(n)],["X","order: stop",ks],["Z","order: as you were",ks],["S\
hift drag","select units",ks],["C","drive another unit",ks],["Digits","build",n=>n.builder.offers.length>0&&!Te(n)],["Click","place",Te],["Wheel","turn it",Te],
["Esc","put it back",Te],["V","change vehicle",(n,{kinds:t})=>t.some(({traits:e})=>(e.spawner?.units.length??0)>1)],["G","beacon",(n,{kinds:t})=>t.some(({traits:e})=>e.
beacon)]];function cc(n,t){let{abilities:e}=t;return[...tm.filter(([s,,r])=>!e.has(`Key${s}`)&&(!r||r(t,n))).map(([s,r])=>[s,r]),...e.tips]}var lc=()=>({name:f("span","caption"),value:f("b",""),bar:f("div","bar")}),Ps=class{constructor(t,e){this.view=t;this.sounds=e;t.on("event",({name:o,values:{slot:s=0}})=>{
let r={empty:"#f2604a",cooling:"#ffffff"}[o];r&&this.#e[s]?.bar.animate({boxShadow:[`0 0 0 0.25rem ${r}`,"none"]},300)})}view;sounds;element=f("div","vitals pan\
el");#t=lc();#e=[];#n;update(t){if(this.element.hidden=!t||!t.traits.health&&t.guns.length===0,!!t){t!==this.#n&&this.#o(t),k(this.#t.value,String(t.entity.get(
"health.points"))),K(this.#t.bar,t.health),this.#t.bar.dataset.state=t.health<.35?"low":"sound";for(let{mount:e,name:o,value:s,bar:r}of this.#e){let{ammo:i,state:a,
progress:c}=Go(this.view,t.entity,e),{magazine:l,burst:d}=e.weapon,m=a==="reloading"||a==="charging";r.dataset.state==="reloading"&&a!=="reloading"&&this.sounds.
reloaded(),r.dataset.state=a,k(o,m?a:`${T(e.name)}${e.trigger==="alt_fire"?" (F)":""}`),k(s,`${Math.ceil(i/d)} / ${Math.ceil(l/d)}`),K(r,m?c:i/l)}}}#o(t){this.#n=
t,this.#e=t.guns.map(({mount:e})=>({...lc(),mount:e})),k(this.#t.name,T(t.entity.kind.name));for(let{mount:e,value:o,bar:s}of this.#e)o.className="ammo",s.style.
setProperty("--rounds",String(Math.ceil(e.weapon.magazine/e.weapon.burst)));this.element.replaceChildren(...[this.#t,...this.#e].flatMap(({name:e,value:o,bar:s})=>[
e,o,s]))}};var Ms=class{constructor({battle:t,view:e,panels:o},s,r){this.stage=s;this.garage=new bs(t,e),this.help=new Ke(()=>cc(t,s)),this.arsenal=new Ge(t,e),this.#t=new De(
t,e),this.#e=new gs(t,e,s.abilities),this.#n=new Ps(e,r),this.#o=new vs(s.orders),this.#s=new ws(t,s.builder);let i=[this.#t.element,this.#e.element,this.#o.element,
this.#r],a=f("div","corner",...i,this.#n.element);$e(t)&&o.append(this.help.element,a,this.arsenal.element,this.#s.element,this.garage.element)}stage;garage;help;arsenal;#t;#e;#n;#o;#s;#r=f(
"p","next panel");update(){let{own:t}=this.stage.units;this.garage.update(!t),this.help.update(),this.#n.update(t),this.arsenal.update(t?.entity),this.#t.update(
t?.entity),this.#e.update(),this.#o.update(),this.#s.update(!this.garage.shown);let{chosen:e}=this.garage;this.#r.hidden=!t||!e||[t,...this.stage.orders.own].some(
({entity:o})=>o.kind.name===e),k(this.#r,`Next: ${T(e??"")}`)}};var Mr={drawBackdrop:Ba,portraitOf:Je,factsOf:ps,measuresOf:us,blurbs:{deathmatch:"The first team to the kill limit wins.",assault:"Lead a squad past the turret\
s to the enemy bunker.",defence:"Build turrets together, and outlast every wave.",duel:"One against one, with only what you own.",skirmish:"Two balanced teams, \
with only what you own.",frontier:"One battle with no end. It keeps your place."},open(n){let t=new Qo(n.sound),e=new hs(n,t),o=new Ms(n,e,t);return{bindings:$a(
n,e,o),frame(s){e.update(s),e.draw(s),o.update()}}}};var em=new Map([["tanks",Mr],["goblins",Zi]]),me=(n="")=>em.get(n)??Mr;var dc=860,nm=170,om=matchMedia("(prefers-reduced-motion: reduce)"),Ts=class{constructor(t){this.canvas=t;this.fit()}canvas;x=0;y=0;scale=1;pixelBudget=3840*2160;zoom=1;#t=0;#e={
x:0,y:0};fit(){let[t,e]=[Math.max(1,innerWidth),Math.max(1,innerHeight)],o=Math.min(devicePixelRatio,Math.max(1,Math.sqrt(this.pixelBudget/(t*e)))),[s,r]=[Math.
ceil(t*o),Math.ceil(e*o)];(s!==this.canvas.width||r!==this.canvas.height)&&Object.assign(this.canvas,{width:s,height:r}),this.scale=Math.max(.5,Math.round(Math.
sqrt(s*r)/dc*this.zoom*32)/32)}get bounds(){let[t,e]=[this.canvas.width/this.scale/2,this.canvas.height/this.scale/2];return{left:this.x-t,right:this.x+t,top:this.
y-e,bottom:this.y+e}}get origin(){return{x:Math.round(this.canvas.width/2-(this.x+this.#e.x)*this.scale),y:Math.round(this.canvas.height/2-(this.y+this.#e.y)*this.
scale)}}lead(t,e,o,s,r){let{left:i,top:a}=this.bounds,c=(l,d,m)=>{let h=Math.min(m/2,this[l]-d-nm);return M(t[l]+(e[l]-this[l])*o,h,m-h)};this.#n({x:c("x",i,s.width),
y:c("y",a,s.height)},r)}#n(t,e){let o=I(this,t)>dc?1:ht(7,e);this.x=U(this.x,t.x,o),this.y=U(this.y,t.y,o),this.#t*=1-ht(9,e),this.#e={x:H(-1,1)*this.#t,y:H(-1,
1)*this.#t}}shake(t){om.matches||(this.#t=M(t,this.#t,6))}shows(t,e=0){let{left:o,right:s,top:r,bottom:i}=this.bounds;return t.x>o-e&&t.x<s+e&&t.y>r-e&&t.y<i+e}toMap(t){
let{left:e,right:o,top:s,bottom:r}=this.bounds;return{x:U(e,o,t.x/innerWidth),y:U(s,r,t.y/innerHeight)}}frame(t){let{x:e,y:o}=this.origin;t.setTransform(this.scale,
0,0,this.scale,e,o)}};var Nn=new Ts(b("field")),mc;function Hn(n=mc){if(mc=n,b("title").hidden&&b("hub").hidden)return;let t=me(n?.name??gi());Nn.zoom=t.zoom??1,t.drawBackdrop(Nn,n?.
kinds??{})}addEventListener("resize",()=>Hn());var sm=100,Ze=class{constructor(t,e){this.client=t;this.list=e;e.replaceChildren()}client;list;hear({channel:t,from:e,text:o}){let s=e.id===this.client.welcome?.
player.id,r=t==="team"?f("span","caption","Team "):"";this.#t(f("li",`${t}${s?" own":""}`,r,lt(e)," ",f("bdi","",o)))}async say(t,e){let o=e.value.trim();e.value=
"";try{if([...o].length>mn.chat)throw new Error(`a line may have at most ${mn.chat} characters`);o&&await this.client.request("say",{channel:t,text:o})}catch(s){
e.value||=o,this.#t(f("li","refusal",Mt(s)))}}#t(t){let{list:e}=this,o=e.scrollHeight-e.scrollTop-e.clientHeight<30;e.append(t),e.childElementCount>sm&&e.firstElementChild?.
remove(),o&&(e.scrollTop=e.scrollHeight)}};var qn=b("question");for(let n of["keydown","mousedown","contextmenu"])qn.addEventListener(n,t=>t.stopPropagation());var tn=()=>qn.close();function Tr(n,...t){qn.
replaceChildren(f("h3","",n),...t),qn.open||qn.showModal()}function en(n,t,e,o){let s=()=>{tn(),o()},r=[_("secondary",tn,"Cancel"),_("secondary danger",s,e)];Tr(
n,f("p","",t),f("div","actions",...r))}var ct=(n,t="")=>f("header","heading",f("h3","",n),f("p","faint",t));function Ss(n,t,e=""){return Object.assign(t,{disabled:n,title:n?e:""})}function Se(n){let t=f(
"div","stack"),e=async()=>{t.replaceChildren(f("p","faint loading","Loading\u2026"));try{t.replaceChildren(...await n())}catch(o){t.replaceChildren(f("p","refus\
al",Mt(o)),_("small",e,"Try again"))}};return e(),t}var zn=class{constructor(t){this.titles=t;let e=f("thead","",this.#e("th","",t.map(o=>o.replace(/^#/,""))));
this.element=f("div","panel list",f("table","",e,this.#t))}titles;element;#t=f("tbody","");add(t,e=""){this.#t.append(this.#e("td",e,t))}#e(t,e,o){let s=r=>this.
titles[r]?.startsWith("#")?"number":"";return f("tr",e,...o.map((r,i)=>f(t,s(i),r)))}};function Os(n,t,e){return Se(async()=>{let o=new zn(n),s,r=async()=>{let a;
do({rows:a,next:s}=await e(s));while(a.length===0&&s);for(let c of a)o.add(c);return i.hidden=!s,a.length},i=Y("small",r,"Show older");return await r()>0?[o.element,
i]:[f("p","faint",t)]})}var Sr={name:"account",title:"Account",open:n=>[Se(async()=>{let t=await yn(location.href);return[n.live("stack",()=>[...rm(n,t),im(n),am(n)])]})]},Cs=(n,t,...e)=>f(
"section","panel box",ct(n,t),...e);function rm({client:n,profile:t},e){let o=i=>t.methods?.includes(i),s=e.filter(({name:i,start:a})=>a&&!o(i)).map(i=>Y("secon\
dary provider",()=>ho(i,"link"),`Continue with ${i.title}`));if(!o("password")&&e.some(({name:i})=>i==="password")){let i=async({name:a="",password:c=""})=>{await n.
request("link",{method:"password",name:a,password:c}),Ct("You can now sign in with this name and password.")};s.unshift(Tt({id:"link",label:"Register"},i,Le(t.name),
bn("Password")))}let r=[];if(s.length>0&&t.guest?r.push(Cs("Keep your account","A guest lives in this browser alone. Register to play anywhere, with all that yo\
u own.",...s)):s.length>0&&r.push(Cs("Add a way to sign in","",...s)),o("password")){let i=async({old:c="",password:l=""})=>{await n.request("change_password",{
old:c,new:l}),Ct("Your password is changed.")},a=[io("Present password","old"),bn("New password")];r.push(Cs("Password","Changing it signs out your other device\
s.",Tt({id:"change-password",label:"Change"},i,...a)))}return r}function im({client:n,profile:t}){let e=async({name:s=""})=>Ct(`You are now ${(await n.request("\
rename",{name:s})).name}.`),o=t.methods?.includes("password")?"It is also the name that you sign in with.":"What other players see.";return Cs("Name",o,Tt({id:"\
rename",label:"Rename"},e,Le(t.name)))}function am({client:n,profile:t,host:e}){let o="A guest cannot sign in again. Everything that this one owns will be lost.",
s=()=>t.guest?en("Give up this guest?",o,"Sign out",()=>e.signOut()):e.signOut(),r=async()=>{await n.request("sign_out_everywhere"),Ct("Your other devices are s\
igned out.")},i=Object.assign(_("secondary",s,"Sign out"),{id:"sign-out"});return f("div","actions",i,t.guest?"":Y("secondary",r,"Sign out other devices"))}var Wn=new W("wish"),Vn=new W("awaits-seat");async function fe(n,t){Wn.value=t,t.way==="queue"?await n.request("queue",{game:t.game,mode:t.mode}):t.way==="attem\
pt"?await n.request("attempt",{game:t.game,quest:t.quest}):(Vn.value=!0,dt("joining"),n.play(t.game,t.mode,t))}var fc={name:"arena",title:"Arena",suits:({quests:n})=>!!n?.length,open:n=>[n.live("stack",()=>cm(n))]},Or=({career:n},t)=>(n.quests?.[t]?.completed??0)>0;function cm(n){
let t=n.economy.quests??[],e=t.filter(({name:s})=>Or(n,s)).length,o=f("div","bar progress");return K(o,e/t.length),[ct("Arena",`Set battles against bots. You ha\
ve completed ${e} of ${t.length}.`),o,f("div","wares",...t.map(s=>lm(n,s)))]}function lm(n,t){let e=n.career.quests?.[t.name],o=(t.needs??[]).filter(d=>!Or(n,d)).
map(d=>`\u201C${n.questTitle(d)}\u201D`),s=Or(n,t.name),r=[...t.win?[f("li","","Win the battle")]:[],...(t.goals??[]).map(d=>dm(d,e))],i=!s&&t.item?` and ${n.item(
t.item)?.title??T(t.item)}`:"",a=()=>fe(n.client,{way:"attempt",game:n.game.name,quest:t.name}),c=s?f("span","tag gain","Completed"):e?f("span","tag",Pt(e.attempts,
"attempt")):"",l=f("article",`panel ware quest${o.length>0?" locked":""}`,f("header","",f("div","",f("b","",t.title),f("p","caption",n.modeTitle(t.mode))),c),f(
"div","stack tight",f("p","faint",t.story),f("ul","",...r)),f("footer","",f("span","",it(s?t.repeat:t.reward),i),o.length>0?f("span","faint",`After ${o.join(" a\
nd ")}`):Y("small bright",a,s?"Again":"Start")));return l.dataset.quest=t.name,l}function dm({statistic:n,at_least:t,at_most:e},o){let s=[t?`at least ${t}`:"",e===
void 0?"":`at most ${e}`],r=o?.last?.[n],i=r!==void 0&&r>=(t??0)&&r<=(e??r),a=r===void 0?"":f("span",i?"gain":"loss",` \xB7 last time ${r}`);return f("li","",`${T(
n)}: ${s.filter(Boolean).join(", ")}`,a)}var Gn=(n,t,e)=>f("div","",f("span","caption",n),f("b","",t),f("span","faint",e)),Un=n=>f("span",n<0?"loss":"gain",di(n));function hc(n){let{amount:t,earnings:e=[],
balance:o,quest:s,item:r}=n,i=e.map(c=>`${T(c.for)} ${c.amount}`).join(" \xB7 "),a=[Gn("Earned",it(t),i),Gn("Balance",it(o),"")];return n.rated&&a.push(Gn("New \
rating",String(n.rating),Un(n.rating_change??0))),s&&a.push(Gn("Quest",n.completed?"Completed":"Not completed",T(s))),r&&a.push(Gn("Prize",T(r),"")),a}var uc={name:"bank",title:"Bank",suits:({daily_grant:n,rewards:t,items:e,quests:o})=>!!(n||t?.length||e?.length||o?.length),open:n=>[...n.economy.daily_grant>0?
[ct("Bank"),mm(n)]:[],ct("Ledger","Everything that has changed your balance."),n.live("",()=>[fm(n)])]};function mm(n){let{client:t,game:e,economy:o,signal:s}=n,
r=Object.assign(Y("primary",()=>t.request("bank",{game:e.name}),"Claim"),{id:"claim"}),i=f("span","faint"),a=()=>{let d=n.career.next_grant-Date.now()/1e3;r.hidden=
d>0,k(i,d>0?`Claimed. The next is due in ${Qt(d)}.`:"Yours to take, once a day.")};a(),t.on("profile",a,s);let c=setInterval(a,1e3);s.addEventListener("abort",()=>clearInterval(
c));let l=f("div","",f("span","caption","Daily grant"),f("b","",it(o.daily_grant)),i);return f("div","panel figures grant",l,r)}function fm(n){return Os(["When",
"What","#Amount","#Balance"],"Nothing yet.",async t=>{let{lines:e,next:o}=await n.client.request("ledger",{before:t});return{rows:(e??[]).map(r=>[so(r.time),hm(
n,r),Un(r.amount),it(r.balance)]),next:o}})}function hm(n,{kind:t,detail:e=""}){if(t==="bank")return"Daily grant";if(t==="battle")return"Battle";if(t!=="buy"&&t!==
"upgrade")return e?`${T(t)}: ${e}`:T(t);let[o,s=""]=e.split("/"),r=o===n.game.name&&n.item(s)?.title||T(s);return`${t==="buy"?"Bought":"Upgraded"}: ${r}`}var pc=n=>n.toLocaleString("en",{maximumFractionDigits:n<10?1:0});function Dn(n,t,{about:e,next:o,controls:s}){let r=m=>n.skin.measuresOf(m,n.kinds),i=n.items.map(
({levels:m})=>r(m.at(-1)?.kind??"")),a=o?r(o):{},c=Object.entries(r(n.kindOf(t))).flatMap(([m,h])=>{let u=f("div","bar");K(u,h/Math.max(1,h,...i.map(C=>C[m]??0)));
let[p,w]=[pc(h),pc(a[m]??h)];return[f("span","caption",m),u,f("span","",p,f("span","gain",p===w?"":` \u2192 ${w}`))]}),l=f("header","",n.portraitOf(t),f("div","",
f("b","",t.title),e)),d=f("article","panel ware",l,f("div","measures",...c),f("footer","",...s));return d.dataset.item=t.name,d}var Cr=(n,t)=>n.filter(e=>e===t).length;function gc(n,t,{max:e,copies:o}){return Cr(n,t)>=o?o===1?"It is in your loadout":`At most ${o} of a kind`:n.length>=e?"\
Your loadout is full":void 0}var Er=(n,t)=>n.filter((e,o)=>o!==t),yc=(n,t)=>[...n.slice(t,t+1),...Er(n,t)];function Es(n,t,e,o){let s={game:n.game.name,item:e.name,key:fn()},r=t==="buy"?"Buy ":"Upgrade ",i=Y(`small bright ${t}`,()=>n.client.request(t,s),r,it(o)),a=o-
n.profile.balance;return Ss(a>0,i,`You need ${a} more`)}var bc={name:"headquarters",title:"Headquarters",suits:({items:n})=>!!n?.length,open:n=>[new Ar(n).element]},Ar=class{constructor(t){this.visit=t;this.element=t.
live("stack",()=>this.#o())}visit;element;#t;get#e(){return this.#t??this.visit.career.loadout??[]}async#n(t){let{client:e,game:o,economy:s}=this.visit;if(this.#t=
t,this.element.replaceChildren(...this.#o()),!(t.length<s.loadout.min))try{await e.request("equip",{game:o.name,loadout:t})}catch(r){gt(r),this.#t===t&&(this.#t=
void 0),this.element.replaceChildren(...this.#o())}}#o(){let{visit:t}=this;JSON.stringify(this.#t)===JSON.stringify(t.career.loadout)&&(this.#t=void 0);let{min:e,
max:o}=t.economy.loadout,{length:s}=this.#e,r=s<e?f("span","loss",`Add ${e-s} more. Until then you keep the loadout that you had.`):`You take these into battle.\
 ${this.#t?"Saving\u2026":""}`,i=Array.from({length:o},(c,l)=>this.#s(l)),a=t.items.filter(c=>t.levelOf(c)>0);return[ct(`Loadout \xB7 ${s} of ${o}`,r),Object.assign(
f("div","cards slots",...i),{id:"loadout"}),ct("What you own","An upgrade counts in every battle that takes loadouts."),f("div","wares",...a.map(c=>this.#r(c)))]}#s(t){
let e=this.#e,o=this.visit.item(e[t]);if(!o)return f("div","card vacant");let s=_("small remove",()=>this.#n(Er(e,t)),"\xD7");Object.assign(s,{title:"Remove",ariaLabel:`\
Remove ${o.title}`});let r=t===0?f("span","tag","First"):_("small lead",()=>this.#n(yc(e,t)),"Put first"),i=f("div","card still",this.visit.portraitOf(o),o.title,
r,s);return i.dataset.item=o.name,i}#r(t){let{visit:e}=this,[o,s,r]=[this.#e,e.economy.loadout,e.levelOf(t)],i=t.levels[r],a=Cr(o,t.name),c=s.copies>1?`Add \xB7 ${a}\
 of ${s.copies}`:a?"Equipped":"Equip",l=gc(o,t.name,s),d=Ss(!!l,_("small equip",()=>this.#n([...o,t.name]),c),l),m=i?Es(e,"upgrade",t,i.price):f("span","faint",
r>1?"Top level":""),h=f("p","faint",t.levels.length>1?`Level ${r} of ${t.levels.length}`:t.description);return Dn(e,t,{about:h,next:i?.kind,controls:[d,m]})}};var um=["When","Battle","Against","Outcome","#Length","#Earned","#Rating"],pm={win:"gain",loss:"loss",forfeit:"loss"},wc={name:"history",title:"History",open(n){
let{wins:t,draws:e,losses:o}=n.career;return[ct("Match history",`Rated battles: ${t} won, ${e} drawn, ${o} lost.`),Os(um,"You have finished no battle yet.",async s=>{
let{battles:r,next:i}=await n.client.request("history",{game:n.game.name,before:s});return{rows:(r??[]).map(a=>gm(n,a)),next:i}})]}};function gm(n,t){let{quest:e,
opponents:o=[],outcome:s}=t,r=o.flatMap((a,c)=>[c>0?", ":"",lt(a)]),i=Object.entries(t.statistics??{}).map(([a,c])=>`${T(a)} ${c}`);return[so(t.time),e?n.questTitle(
e):n.modeTitle(t.mode),r.length>0?f("span","",...r):f("span","faint","Bots"),Object.assign(f("span",pm[s]??"",T(s)),{title:i.join(" \xB7 ")}),zt(t.seconds),it(t.
amount),t.rated?f("span","",`${t.rating} `,Un(t.rating_change??0)):""]}var vc={name:"leaderboard",title:"Leaderboard",suits:(n,{modes:t})=>t?.some(({ranked:e})=>e)??!1,open:({client:n,game:t,profile:e})=>[Se(async()=>{let o=await n.
request("leaderboard",{game:t.name,limit:100}),s=o.leaders??[];o.own&&s.every(({id:a})=>a!==e.id)&&s.push(o.own);let r=new zn(["#Place","Player","#Rating","#Won",
"#Drawn","#Lost"]);for(let a of s){let c=[a.rating,a.wins,a.draws,a.losses].map(String);r.add([String(a.place),lt(a),...c],a.id===e.id?"own":"")}let i=o.own?`Yo\
u are number ${o.own.place} of ${Pt(o.count,"rated player")}.`:"Fight a ranked battle against a person to get a place.";return[ct("Leaderboard",i),s.length>0?r.
element:f("p","faint","Nobody has one yet.")]})]};var ym=n=>Number.parseInt(n,10)*(n.endsWith("m")?60:1);function xc(n,t,e){let{name:o,type:s,choices:r,min:i=0,max:a=0}=n,c=f("b",""),l=document.createElement(r?
"select":"input");if(l instanceof HTMLSelectElement)l.append(...(r??[]).map(m=>new Option(T(m),m))),l.value=r?.includes(t)?t:n.default;else{let m=s==="time"?ym(
t):Number(t),h=s==="time"&&(m-i)%30===0?30:1;Object.assign(l,{type:"range",min:i,max:a,step:h,value:m})}l.name=o;let d=()=>{e(s==="time"?`${l.value}s`:l.value),
r||k(c,s==="time"?zt(Number(l.value)):l.value)};return l.oninput=d,d(),f("label","",f("span","caption",n.title),c,l)}function kc(n,t){let e=new W(`choice:${n.game.name}:${t.name}`),o=f("div","stack"),s=a=>{let c=e.value,l={},d={game:n.game.name,mode:a.name,parameters:l},m=(t.sets.
includes("parameters")?a.parameters??[]:[]).map(w=>{let C=c?.mode===a.name?c.parameters?.[w.name]:void 0;return xc(w,C??w.default,F=>{l[w.name]=F,e.value=d})}),
h=w=>{d.vehicle=w,e.value=d},p=t.sets.includes("vehicle")&&a.kit!=="only"?bm(n,a,c?.vehicle,h):a.kit?[wm(n)]:[];e.value=d,Pc(r,w=>w.mode===a.name),o.replaceChildren(
f("div","parameters",...m),...p,...t.finish(a,d))},r=t.modes.map(a=>{let c=n.skin.blurbs[a.name]??t.blurbOf?.(a)??"",l=_("card",()=>s(a),f("b","",a.title),c);return l.
dataset.mode=a.name,l}),i=t.modes.find(({name:a})=>a===e.value?.mode)??t.modes[0];return i&&s(i),[f("div","cards modes",...r),o]}function Pc(n,t){for(let e of n)
e.ariaPressed=String(t(e.dataset))}function bm(n,t,e,o){let s=t.vehicles??[],r=h=>t.kit?n.items.find(({levels:u})=>u[0]?.kind===h):void 0,i=(h,u=r(h))=>u?n.kindOf(
u):h,a=f("div",""),c=h=>{o(h),Pc(l,u=>u.kind===h),a.replaceChildren(n.skin.factsOf(i(h),s.map(u=>i(u)),n.kinds))},l=s.map(h=>{let u=_("card",()=>c(h),n.skin.portraitOf(
i(h),n.kinds),T(h));return u.dataset.kind=h,u}),d=t.kit?n.item(n.career.loadout?.[0])?.levels[0]?.kind:e,m=s.find(h=>h===d)??s[0];return m&&c(m),s.length<2?[]:[
f("div","cards vehicles",...l),a]}function wm(n){let t=(n.career.loadout??[]).flatMap(r=>n.item(r)??[]),e=t.map(r=>f("div","card still",n.portraitOf(r),r.title)),
o=_("small",()=>n.host.go("headquarters"),"Change"),s=f("div","stack tight",f("span","caption","Your loadout"),f("div","cards slots",...e,o));return s.hidden=t.
length===0,s}var Rr=new W("link");function Lr(n){let t=new URLSearchParams(n.split("#")[1]),e=t.get("team");return{code:t.get("join")??n.trim(),team:e?Number(e):void 0}}function Tc(){
location.hash.startsWith("#join=")&&(Rr.value=Lr(location.hash),history.replaceState(null,"",location.pathname+location.search))}Tc();addEventListener("hashchan\
ge",Tc);function Sc(n,t){let e=()=>{let[o,{standing:s}]=[Rr.value,n];!o||!s||(Rr.value=void 0,s.code?.toLowerCase()!==o.code.toLowerCase()&&n.request("enter",o).
catch(gt))};n.on("standing",e),addEventListener("hashchange",e,{signal:t})}function As(n,t){let e=`${location.origin}${location.pathname}${location.search}#join\
=${n}`,o=[Mc("Into the smallest team",e)];t&&t.scene.teams>1&&o.push(Mc("Into your team",`${e}&team=${t.team}`));let s=f("p","","Whoever opens a link takes a se\
at. The battle's code is ",f("b","",n),".");Tr("Invite to this battle",s,...o,f("div","actions",_("secondary",tn,"Done")))}function Mc(n,t){let e=Wt({value:t,readOnly:!0,
onfocus:()=>e.select()}),o=Y("secondary",()=>navigator.clipboard.writeText(t).then(()=>o.replaceChildren("Copied")),"Copy");return o.hidden=!isSecureContext,f("\
div","form",f("label","field",f("span","caption",n),e),o)}var Oc=new W("way"),Ec={name:"play",title:"Play",open(n){let t=f("div","stack"),e=o=>{Oc.value=o.name,t.replaceChildren(...kc(n,o))};return[Re(vm(n).filter(({modes:o})=>o.
length>0),Oc.value,e),t]}};function vm(n){let{client:t,game:e}=n,o=e.modes??[],s=o.filter(a=>a.absence?.lapse_days),r=o.filter(a=>!s.includes(a)),i=r.filter(a=>!a.
ranked);return[{name:"quick",title:"Quick play",modes:i,sets:["parameters","vehicle"],finish:(a,c)=>[Rs("Play",()=>fe(t,{way:"play",...c}),"Players who choose t\
he same mode and settings share a battle. ",...Cc(n,a))]},{name:"ranked",title:"Ranked",modes:r.filter(a=>a.ranked),sets:[],blurbOf:({seats:a,teams:c})=>a===c?Pt(
a,"player"):`${Pt(c,"team")} of ${a/c}`,finish:a=>[Rs("Find a match",()=>fe(t,{way:"queue",game:e.name,mode:a.name}),`You wait at least ${Qt((a.ranked?.wait_ms??
0)/1e3)} for players of your rating. `,...Cc(n,a))]},{name:"private",title:"Private battle",modes:i,sets:["parameters"],finish(a,{mode:c,parameters:l}){let d=async()=>{
let{code:h}=await t.request("open",{game:e.name,mode:c,parameters:l});t.battle||await t.next("battle"),As(h,t.battle)},m=Wt({name:"code",ariaLabel:"A code or a \
link",placeholder:"Or enter a friend's code",required:!0});return[Rs("Open",d,"It starts at once, and you get a link to share. It pays nothing and changes no ra\
ting."),Tt({id:"enter",label:"Enter"},({code:h=""})=>t.request("enter",Lr(h)),m)]}},...s.map(a=>({name:`world-${a.name}`,title:a.title,modes:[a],sets:["paramete\
rs","vehicle"],finish:(c,l)=>[Rs("Enter",()=>fe(t,{way:"play",...l}),`Come and go at will. Your place is kept for at least ${Pt(c.absence?.lapse_days??0,"day")}\
.`)]}))]}function Rs(n,t,...e){return f("div","start",Object.assign(Y("primary",t,n),{id:"play"}),f("p","faint",...e))}function Cc({economy:n},{name:t}){let e=n.
rewards?.find(({mode:o})=>o===t);return e?["A win pays ",it(e.win),e.bonuses?.length?" and bonuses.":"."]:[]}var Ac={name:"shop",title:"Shop",suits:({items:n})=>n?.some(({price:t})=>t>0)??!1,open:n=>[ct("Shop","What you buy is yours to equip and upgrade at headquarters\
."),n.live("wares",()=>n.items.filter(({starter:t})=>!t).map(t=>xm(n,t)))]};function xm(n,t){let e=n.economy.quests?.find(r=>r.item===t.name),o=f("p","faint",t.
description);if(n.levelOf(t)>0){let r=_("small",()=>n.host.go("headquarters"),"Equip");return Dn(n,t,{about:o,controls:[f("span","gain","Owned"),r]})}let s=f("s\
pan","faint",e?`Prize of \u201C${e.title}\u201D`:t.price?"":"Not for sale");return Dn(n,t,{about:o,controls:[s,t.price?Es(n,"buy",t,t.price):""]})}var km=3e3,Pm={free:"",inviting:"Busy",invited:"Busy",queued:"In a queue"};function Lc(n,t,e){let o=new $r(n,t),s=setInterval(()=>o.refresh(),km);e.addEventListener(
"abort",()=>clearInterval(s))}var $r=class{constructor(t,e){this.client=t;this.game=e;t.on("friends",r=>this.#s(r)),t.on("standing",()=>{this.#r(),this.refresh()});
let o=Wt({name:"name",ariaLabel:"A friend's name",placeholder:"Add a friend by name",required:!0}),s=async({name:r=""})=>this.#s(await t.request("befriend",{name:r}));
b("befriend").replaceChildren(Tt({id:"add-friend",label:"Add",look:"small"},s,o)),b("people").replaceChildren()}client;game;#t={count:0,players:[]};#e={friends:[],
asked:[],asking:[]};#n="";#o=!1;async refresh(){if(!(this.#o||b("hub").hidden||document.hidden)){this.#o=!0;try{this.#t=await this.client.request("online"),this.#s(
await this.client.request("friends"))}catch{}this.#o=!1}}#s(t){this.#e=t,this.#r()}#r(){let[t,e,o]=[this.#e.friends??[],this.#e.asked??[],this.#e.asking??[]],s=new Set(
[this.client.welcome?.player.id,...t.map(({id:d})=>d)]),r=(this.#t.players??[]).filter(({id:d})=>!s.has(d)).sort(Rc);t.sort(Rc);let i=JSON.stringify([t,e,o,r,this.#t.
count,this.client.standing?.state]);if(i===this.#n)return;this.#n=i;let a=new Set([...e,...o].map(({id:d})=>d)),c=(d,m)=>m.length>0?[f("li","caption",d),...m]:[],
l=r.map(d=>this.#i(d,a.has(d.id)?"":this.#a("befriend",d,"Befriend")));b("people").replaceChildren(...c("Friend requests",o.map(d=>Br(d,"",this.#a("befriend",d,
"Accept"),this.#a("unfriend",d,"Refuse")))),...c("Friends",[...t.map(d=>this.#i(d,this.#c(d))),...e.map(d=>Br(d,"",f("span","faint","Asked"),this.#a("unfriend",
d,"Withdraw")))]),f("li","caption",`Online \xB7 ${this.#t.count||1}`),...l.length>0?l:[f("li","faint",t.length>0?"No strangers here.":"Nobody else is here yet.")])}#i(t,e){
let{client:o,game:s}=this,r=()=>o.request("invite",{player:t.id,game:s()?.name}),a=t.state==="free"&&o.standing?.state==="free"&&s()?.modes?.some(c=>c.ranked)?Y(
"small bright invite",r,"Invite"):f("span","faint",Pm[t.state]??T(t.state));return Br(t,t.state,a,e)}#a(t,{id:e},o){return Y(`small ${t}`,async()=>this.#s(await this.
client.request(t,{player:e})),o)}#c({id:t,name:e}){let o=()=>this.client.request("unfriend",{player:t}).then(r=>this.#s(r),gt),s=_("small",()=>en("Remove this f\
riend?",e,"Remove",o),"\xD7");return Object.assign(s,{title:"Remove",ariaLabel:"Remove"})}},Rc=(n,t)=>+(n.state==="offline")-+(t.state==="offline")||n.name.localeCompare(
t.name)||n.id.localeCompare(t.id);function Br(n,t,...e){let o=f("li","person",lt(n),...e);return Object.assign(o.dataset,{player:n.id,state:t}),o}var Mm={rating:0,wins:0,draws:0,losses:0,items:{},loadout:[],quests:{},next_grant:0},Ls=class{constructor(t,e,o,s,r,i){this.client=t;this.game=e;this.economy=o;
this.host=s;this.signal=r;this.profile=i;this.skin=me(e.name),this.kinds={...e.kinds,...o.kinds},this.items=o.items??[],t.on("profile",a=>Object.assign(this,{profile:a}),
r)}client;game;economy;host;signal;profile;skin;kinds;items;get career(){return this.profile.careers?.[this.game.name]??Mm}live(t,e){let o=f("div",t,...e()),s=JSON.
stringify(this.profile),r=()=>{s!==JSON.stringify(this.profile)&&o.replaceChildren(...e()),s=JSON.stringify(this.profile)};return this.client.on("profile",r,this.
signal),o}item(t){return this.items.find(e=>e.name===t)}levelOf(t){return this.career.items?.[t.name]??0}kindOf(t){return(t.levels[this.levelOf(t)-1]??t.levels[0])?.
kind??t.name}portraitOf(t){return this.skin.portraitOf(this.kindOf(t),this.kinds)}modeTitle(t){return this.game.modes?.find(e=>e.name===t)?.title??T(t)}questTitle(t){
return this.economy.quests?.find(e=>e.name===t)?.title??T(t)}};var Tm=[Ec,fc,bc,Ac,uc,vc,wc,Sr],Bc=new W("page"),Bs=class{constructor(t,e,o){this.client=t;this.signOut=e;t.on("profile",()=>this.#r()),t.on("games",()=>!b("hu\
b").hidden&&this.show()),t.on("battle",({scene:r})=>{po(r.game,this.#n),this.#s()}),o.addEventListener("abort",()=>this.#s()),Lc(t,()=>this.#o,o);let s=new Ze(t,
b("lobby-lines"));t.on("chat",r=>r.channel==="lobby"&&s.hear(r)),b("lobby-say").onsubmit=r=>{r.preventDefault(),s.say("lobby",b("lobby-line"))},b("player").onclick=
()=>this.go(Sr.name)}client;signOut;#t=new AbortController;#e=0;show(){let t=this.#o;t&&po(t.name,this.#n),this.#s(),dt("hub"),Hn(t),this.#r(),this.#i(),b("page\
s").replaceChildren(),b("lobby-lines").scrollTop=b("lobby-lines").scrollHeight;let e=this.#e,o=async()=>{if(!t)throw new Error("this server lists no game");let s=await this.
client.request("catalog",{game:t.name});return this.client.profile||await this.client.next("profile"),e===this.#e&&this.#a(t,s),[]};b("page").replaceChildren(Se(
o))}go(t){b("pages").querySelector(`[data-tab=${t}]`)?.click()}get#n(){return this.client.welcome?.games??[]}get#o(){return yi(this.#n)}#s(){this.#e++,this.#t.abort()}#r(){
let{profile:t,welcome:e}=this.client,o=t??e?.player;b("player").replaceChildren(o?lt(o):"",t?.guest?f("span","tag","Guest"):""),b("balance").replaceChildren(t?it(
t.balance):""),b("rating").parentElement?.toggleAttribute("hidden",!this.#o?.modes?.some(({ranked:s})=>s)),k(b("rating"),String(t?.careers?.[this.#o?.name??""]?.
rating??""))}#i(){let t=o=>{o!==this.#o?.name&&(po(o,this.#n),this.show(),b("games").querySelector("[aria-pressed=true]")?.focus())},e=this.#n.map(({name:o,title:s})=>{
let r=_("",()=>t(o),s);return r.dataset.game=o,r.ariaPressed=String(o===this.#o?.name),r});b("games").replaceChildren(...e),b("games").hidden=e.length<2}#a(t,e){
let o=r=>{let{client:i}=this;i.profile&&(Bc.value=b("page").dataset.page=r.name,this.#t.abort(),this.#t=new AbortController,b("page").replaceChildren(...r.open(
new Ls(i,t,e,this,this.#t.signal,i.profile))),b("page").scrollTop=0)},s=Tm.filter(r=>r.suits?.(e,t)??!0);b("pages").replaceChildren(Re(s,Bc.value,o))}};var Sm=900,Om=24,$s=class{muted=!1;listener={x:0,y:0};#t;#e;#n=0;unlock(){if(this.#t)return;let t=new AudioContext,e=new DynamicsCompressorNode(t);e.connect(t.destination);
let o=new AudioBuffer({length:t.sampleRate*2,sampleRate:t.sampleRate});o.getChannelData(0).set(Float32Array.from({length:o.length},()=>H(-1,1))),this.#t={context:t,
output:e,noise:o}}chime(...t){for(let[e,o]of t.entries())this.play({wave:"triangle",hertz:[o,o],seconds:.3,volume:.15,delay:e*.08})}buzz(){this.play({wave:"squa\
re",hertz:[140,110],seconds:.18,volume:.08})}hum(t,e,o){if(this.#t?.context.state!=="running"||this.muted)return;let{context:s,output:r}=this.#t;if(!this.#e){this.#e=
{tone:new OscillatorNode(s),level:new GainNode(s,{gain:0})};let l=new BiquadFilterNode(s,{frequency:420});this.#e.tone.connect(l).connect(this.#e.level).connect(
r),this.#e.tone.start()}let[{tone:i,level:a},c]=[this.#e,s.currentTime];i.type=t,i.frequency.setTargetAtTime(e,c,.1),a.gain.cancelScheduledValues(c).setTargetAtTime(
o,c,.1),a.gain.setTargetAtTime(0,c+.3,.1)}play({wave:t,hertz:e,seconds:o,volume:s,delay:r=0},i=this.listener){let a=s*M(1-I(i,this.listener)/Sm)**2;if(!this.#t||
this.muted||document.hidden||a<.005||this.#n>=Om)return;let{context:c,output:l,noise:d}=this.#t,m=c.currentTime+r,h=(F,B,kt)=>F.setValueAtTime(B,m).exponentialRampToValueAtTime(
kt,m+o),u=t==="noise"?new AudioBufferSourceNode(c,{buffer:d,playbackRate:H(.8,1.2)}):new OscillatorNode(c,{type:t}),p=new BiquadFilterNode(c,{frequency:6e3}),w=new GainNode(
c),C=new StereoPannerNode(c,{pan:M((i.x-this.listener.x)/500,-1,1)});h(u instanceof OscillatorNode?u.frequency:p.frequency,...e),h(w.gain,a,.001),u.connect(p).connect(
w).connect(C).connect(l),this.#n++,u.onended=()=>this.#n--,u.start(m),u.stop(m+o)}};var he=new $s,$c=new W("muted");function Fr(n){he.muted=$c.value=n,k(b("mute"),n?"Sound off":"Sound on")}Fr($c.value??!1);b("mute").onclick=()=>Fr(!he.muted);addEventListener(
"keydown",n=>{!b("hud").hidden&&n.key.toLowerCase()==="m"&&!n.repeat&&Fr(!he.muted)});for(let n of["pointerdown","keydown"])addEventListener(n,()=>he.unlock());var Cm={declined:"Your invitation was declined.",cancelled:"The invitation was withdrawn.",timeout:"The invitation has lapsed.",offline:"The other player has go\
ne offline.",no_battle:"The battle could not be started. Please try again."},Ir=new W("queued-at");function Fc(n,t){let e=b("standing"),o=f("b","waited"),s=()=>k(
o,zt(Math.floor((Date.now()-(Ir.value??Date.now()))/1e3))),r=setInterval(s,500);n.on("standing",i=>{let{state:a,cause:c}=i;Ir.value=a==="queued"?Ir.value??Date.
now():void 0,s(),c&&!e.hidden&&Ct(Cm[c]??T(c)),a==="invited"&&he.chime(660,880),e.dataset.state=a,e.replaceChildren(...Em(n,i,o)),e.hidden=!e.hasChildNodes()}),
t.addEventListener("abort",()=>{clearInterval(r),e.hidden=!0})}function Em(n,{state:t,other:e,...o},s){let r=n.welcome?.games??[],i=r.find(({name:h})=>h===o.game),
a=i?.modes?.find(({name:h})=>h===o.mode),c=a?.title??T(o.mode??""),l=i&&r.length>1?`${i.title} \xB7 ${c}`:c,d=(...h)=>f("div","",f("span","caption",l),f("p","",
...h)),m=h=>Y("secondary cancel",()=>n.request("cancel"),h);if(t==="queued"){let h=a?.ranked?`Bots fill in after ${Qt(a.ranked.bots_after_ms/1e3)}.`:"";return[s,
d("Looking for players of your rating. ",f("span","faint",h)),m("Cancel")]}if(e&&t==="inviting")return[d("Waiting for ",lt(e)," to answer\u2026"),m("Withdraw")];
if(e&&t==="invited"){let h=Y("primary accept",()=>n.request("accept",{player:e.id}),"Accept");return[d(lt(e)," invites you to a battle."),f("div","actions",m("D\
ecline"),h)]}return[]}var Fs=["kills","deaths","damage"],Ic="record.";function nn(n){let t=[],e=[];for(let o of n.entities.values()){o.has("score.points")&&(t[o.team]=o.get("score.po\
ints"));let s=[...o.kind.slots.keys()].filter(r=>r.startsWith(Ic));s.length!==0&&(e[o.seat]=Object.fromEntries(s.map(r=>[r.slice(Ic.length),o.get(r)])))}return{
scores:t,seats:e}}var Kn=(n,t)=>1+(n??[]).filter(e=>e>(n?.[t]??0)).length,_r=(n,t,e)=>f("tr",t,...e.map(o=>f(n,"",o)));function Is(n,{scores:t,seats:e,titles:o=[]}){
let s=Am(e),r=(m,h="")=>e?.[m]?.[h]??0,i=n.scene.parameters?.bots!=="off"&&!n.scene.absence?.lapse_days,a=Array.from({length:n.scene.seats},(m,h)=>h).filter(m=>i||
n.roster.has(m)||r(m,"deaths")>0).sort((m,h)=>r(h,s[0])-r(m,s[0])),c=m=>{let h=n.roster.get(m),u=h?.forfeited||r(m,"forfeited")?" (gave up)":h?.away?" (away)":"";
return bt(n,m)+u},l=[...s.map(T),...o.length>0?["Titles"]:[]],d=(m,...h)=>{let u=o.filter(C=>C.seat===m).map(({title:C,description:F})=>Object.assign(f("span","\
tag",C),{title:F??""})),p=s.map(C=>String(r(m,C))),w=m===n.seat?"own":n.roster.has(m)?"":"bot";return _r("td",w,[...h,...p,...o.length>0?[f("div","titles",...u)]:
[]])};if(Vt(n.scene)){let m=u=>t?.[u]??0,h=a.sort((u,p)=>m(p)-m(u)).map(u=>{let p=Ot(f("b","place",String(Kn(t,u))),bo(n,u));return d(u,f("span","",p,c(u)),f("b",
"",String(m(u))))});return[f("table","everyone",_r("th","",["Player","Score",...l]),...h)]}return be(n).map(m=>{let h=a.filter(w=>n.teamOf(w)===m).map(w=>d(w,c(
w))),u=f("caption","",Bt(n,m),f("b","",String(t?.[m]??0))),p=f("table","",u,_r("th","",["Player",...l]),...h);return Ot(p,mt(n,m))})}function Am(n){let t=new Set(
n?.flatMap(o=>Object.keys(o??{})));t.delete("forfeited");let e=o=>Fs.includes(o)?Fs.indexOf(o):Fs.length;return[...t].filter(o=>Fs.includes(o)||n?.some(s=>s?.[o])).
sort((o,s)=>e(o)-e(s))}function _c(n,{titles:t=[]}){return t.filter(({seat:e})=>e===n.seat).map(({title:e,description:o=""})=>f("div","panel",f("b","",e),o))}var Rm=12,_s=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;let s=Array.from({length:t.scene.unseated_teams??0},(c,l)=>t.scene.teams+l),r=Vt(t.
scene)?be(t).slice(0,2):[...be(t),...s];this.#t=r.map(c=>({team:c,name:f("span","caption",Bt(t,c)),value:f("b",""),bar:f("div","bar")}));let[i="",...a]=this.#t.
map(({team:c,name:l,value:d,bar:m})=>Ot(f("div","score",l,d,m),mt(t,c)));b("scores").replaceChildren(i,b("clock"),...a)}battle;view;sound;#t;#e="";#n;#o=[];#s=0;#r=Number.
NEGATIVE_INFINITY;update(){let{view:t}=this,[[e],[o]]=[t.having("match.ends_at"),t.having("waves.wave")],[s,r]=[e?.get("match.ends_at"),e?.get("match.score_limi\
t")];k(b("time"),s?zt(t.secondsUntil(s)):"\u221E"),Vt(this.battle.scene)&&this.#i();for(let{team:c,name:l,value:d,bar:m}of this.#t){let h=t.having("score.points").
find(w=>w.team===c)?.get("score.points")??0,u=this.#a(c),p=c>=this.battle.scene.teams;if(m.parentElement?.toggleAttribute("hidden",p&&!o),o&&p)k(l,"Wave"),k(d,`${o.
get("waves.wave")} / ${o.get("waves.total")}`),K(m,o.get("waves.wave")/o.get("waves.total",1));else if(u!==void 0){let w=yt(this.battle)?Bt(this.battle,c):c===this.
battle.team?"Our":"Their";k(l,`${w} base`),k(d,`${Math.ceil(u*100)}%`),K(m,u)}else k(d,String(h)),K(m,r?h/r:0)}let i=this.#a(this.battle.team),a=o?"Hold the bas\
e":i!==void 0?"Destroy their base":r?`First to ${r}`:"";a&&a!==this.#e&&Lt(a),this.#e=a,k(b("goal"),o?this.#l(o):i!==void 0?this.#c():a),this.#m(),this.#d(i??0)}#i(){
let{battle:t}=this,{scores:e}=nn(this.view),o=be(t).sort((r,i)=>(e?.[i]??0)-(e?.[r]??0)),s=yt(t)?o:[t.team,...o.filter(r=>r!==t.team)];for(let[r,i]of this.#t.entries())
i.team=s[r]??i.team,k(i.name,`${oo(Kn(e,i.team))} \xB7 ${Bt(t,i.team)}`),i.name.parentElement&&Ot(i.name.parentElement,mt(t,i.team))}#a(t){let e=this.view.having(
"garrison.fallen").find(r=>r.team===t),o=e?.kind.traits.garrison?.base??"";if(!e||!this.battle.catalog[o]?.health)return;let s=this.view.having("health.points").
find(r=>r.team===t&&r.kind.name===o);return e.get("garrison.fallen")?0:s?vt(s):1}#c(){let t=this.view.having("score.points");return`Points ${be(this.battle).map(
o=>t.find(s=>s.team===o)?.get("score.points")).join(" : ")}`}#l(t){let[e,o,s]=[t.get("waves.wave"),t.get("waves.alive"),t.get("waves.next_at")];return e>(this.#n??
e)&&(Lt(e===t.get("waves.total")?"The last wave":`Wave ${e}`),this.sound.chime(392,311,262)),this.#n=e,o||!s?`${o} attacking`:`Next wave in ${zt(this.view.secondsUntil(
s))}`}#m(){let t=rs(this.battle,this.view),e=t.map(({holder:o})=>o);if(!(e.join()===this.#o.join()&&b("outposts").childElementCount===e.length)){for(let[o,s]of this.#o.
entries()){if(s===e[o]||![s,e[o]].includes(this.battle.team))continue;let r=s!==this.battle.team;Lt(r?"Outpost taken":"Outpost lost"),this.sound.chime(...r?[440,
660]:[440,330])}this.#o=e,b("outposts").replaceChildren(...t.map(({color:o})=>Ot(f("i",""),o)))}}#d(t){t<this.#s&&-this.view.secondsUntil(this.#r)>Rm&&(this.#r=
this.view.tick,Lt("Our base is under attack"),this.sound.chime(622,440,622,440)),this.#s=t}};var Lm=5,Bm=7e3,js=class{constructor(t,e,o){this.battle=t;this.view=e;this.sound=o;this.#t=new _s(t,e,o),b("feed").replaceChildren(),k(b("fate"),"Get ready"),e.
on("event",s=>this.#o(s))}battle;view;sound;#t;#e="";update(t,e){let{view:o}=this;k(b("ping"),t===void 0?"":`${t} ms`),this.#t.update(),this.#n(e);let s=o.having(
"controls.driven").some(i=>i.get("controls.driven")),r=o.having("spawner.respawn_at")[0]?.get("spawner.respawn_at");b("respawn").toggleAttribute("hidden",s||!r),
k(b("countdown"),`Back in ${Math.max(1,Math.ceil(o.secondsUntil(r??0)))}`)}#n(t){if(b("scoreboard").toggleAttribute("hidden",!t),!t)return;let e=nn(this.view),o=JSON.
stringify([e,...this.battle.roster]);o!==this.#e&&b("scoreboard").replaceChildren(...Is(this.battle,e)),this.#e=o}#o({name:t,values:{killer:e=-1,victim:o=-1,reason:s=0,
amount:r=0}}){t==="hurt"&&b("wound").animate({opacity:[Math.min(1,.3+r/120),0]},450),t==="killed"&&o>=0&&this.#s(e,o),!(t!=="place_refused"&&t!=="order_refused")&&
(Lt((t==="place_refused"?za:Va)[s]??"Refused"),this.sound.buzz())}#s(t,e){let{battle:o}=this,s=t<0||t===e,r=d=>Ot(f("b","",bt(o,d)),bo(o,d)),{killed:i="destroye\
d"}=me(o.scene.game),a=s?[r(e),` was ${i}`]:[r(t),` ${i} `,r(e)],c=f("li",t===o.seat||e===o.seat?"own":"",...a),l=b("feed");l.append(c),l.childElementCount>Lm&&
l.firstElementChild?.remove(),setTimeout(()=>c.remove(),Bm),e===o.seat?k(b("fate"),T(i)+(s?"":` by ${bt(o,t)}`)):t===o.seat&&(Lt(`${bt(o,e)} ${i}`),this.sound.chime(
523,659,784))}};var $m=.026;function jc(n,t,e,o,s,r){let i=new gn(t.view),a=b("panels");a.replaceChildren();let c=me(t.scene.game);o.zoom=c.zoom??1;let l=c.open({battle:t,view:i,
camera:o,sound:s,input:e,panels:a}),d=new js(t,i,s);e.bindings=l.bindings;let m=performance.now(),h=0;function u(p){if(r.aborted)return;requestAnimationFrame(u);
let w=M((p-m)/1e3,0,.1);m=p,h=U(h,w,.02),h>$m&&(o.pixelBudget=o.canvas.width*o.canvas.height/2,h=0),o.fit(),i.advance(p),l.frame(w);let{left:C,right:F,top:B,bottom:kt}=o.
bounds;t.controls.look(o.x,o.y,F-C,kt-B),e.aim(),d.update(n.ping,e.held.includes("scoreboard"))}dt("battle"),requestAnimationFrame(u)}function Nc(n,t){let e=new Ze(n,b("battle-lines")),[o,s]=[b("battle-say"),b("battle-line")],r="battle",i=l=>{r=l,k(b("battle-channel"),l==="team"?"Team":"All"),
o.hidden=!1,s.focus()},a=()=>{o.hidden=!0,s.blur()};a(),n.on("chat",l=>l.channel!=="lobby"&&e.hear(l),t);let c=l=>{!l.code.endsWith("Enter")||l.repeat||(l.preventDefault(),
i(l.shiftKey?"team":"battle"))};addEventListener("keydown",c,{signal:t}),addEventListener("mousedown",a,{signal:t}),o.onmousedown=l=>l.stopPropagation(),o.onkeydown=
l=>{l.stopPropagation(),l.key==="Escape"&&a(),l.key==="Tab"&&(l.preventDefault(),i(r==="team"?"battle":"team"))},o.onsubmit=l=>{l.preventDefault(),e.say(r,s),a()}}function Hc(n,{result:t,reason:e,message:o}){let s=t?.winner??-1,i=t?Fm(n,t):e==="forfeited"?"Surrendered":"Battle stopped";k(b("verdict"),i),b("verdict").dataset.
verdict=i;let a=Vt(n.scene)?"wins":`${s<n.scene.teams?"hold":"take"} the field`;k(b("verdict-detail"),o??(s<0?"":`${Bt(n,s)} ${a}`)),b("honours").replaceChildren(
...t?_c(n,t):[]),b("results").replaceChildren(...Is(n,t??nn(n.view))),dt("result")}function Fm(n,{winner:t,scores:e}){if(yt(n))return t<0?"Draw":"Battle over";if(t===
n.team)return"Victory";let o=Kn(e,n.team);return Vt(n.scene)&&o>1?`${oo(o)} place`:t<0?"Draw":"Defeat"}function Ut(n,t,...e){k(b("problem"),n),k(b("problem-deta\
il"),t),b("remedies").replaceChildren(...e.map(([o,s],r)=>_(r?"secondary":"primary",()=>s(),o))),dt("problem")}function qc({code:n,reason:t,refusal:e},o,s){if(n===
qt.wrongProtocol)Ut("This page is out of date","The server runs another version.",["Reload",()=>location.reload()]);else if(n===qt.replaced)Ut("Playing elsewher\
e","Another window or device took over this player.",["Play here",o],["Play as somebody else",s]);else if(n===qt.banned){let r=Xs(e?.message??t,e?.retry_after);
Ut("This account is banned",r,["Try again",o],["Use another account",s])}else if(n===qt.kicked)Ut("Removed by an operator",t,["Come back",o]);else if(e)Ut("Not \
signed in",Mt(new rt(e)),["Try again",o]);else{let r=t?`The connection closed: ${t}.`:"The server cannot be reached.";Ut("Connection lost",r,["Reconnect",o])}}function zc(n,t){let e=()=>{let o=n.battle?.roster.get(n.battle.seat)?.at_stake??!1;b("leave").hidden=o,b("surrender").hidden=!o,b("share").hidden=!n.standing?.
code};e(),n.on("roster",e,t),n.on("standing",e,t),t.addEventListener("abort",tn),b("leave").onclick=()=>n.leave(),b("share").onclick=()=>As(n.standing?.code??"",
n.battle),b("surrender").onclick=()=>en("Surrender?","It counts as a loss, and you earn nothing.","Surrender",()=>n.surrender())}var Ns=new W("battle"),Wc=()=>Ns.value,Hs=class{constructor(t,e,o){this.client=t;this.showHub=e;t.on("battle",s=>this.#s(s)),t.on("ended",s=>this.#i(s)),t.on("r\
efused",s=>this.#a(s)),t.on("reward",s=>this.#c(s)),t.on("standing",({other:s,code:r})=>{(s||r)&&(Wn.value=void 0)}),o.addEventListener("abort",()=>this.#r()),b(
"change").onclick=e,b("again").onclick=()=>this.#o()}client;showHub;#t;#e;#n;begin(){Ns.value=void 0,Vn.value?this.#o():this.showHub()}#o(){let t=Wn.value;t?.way!==
"play"&&this.showHub(),t&&fe(this.client,t).catch(gt)}#s(t){let{client:e}=this;if(t.id!==this.#n&&b("reward").replaceChildren(),Ns.value=this.#n=t.id,Vn.value=void 0,
!this.#t){let o=new AbortController;this.#t={input:new go(e,Nn,b("minimap"),o.signal),stop:o},Nc(e,o.signal),zc(e,o.signal)}this.#e?.stop.abort(),this.#e={battle:t,
stop:new AbortController},jc(e,t,this.#t.input,Nn,he,this.#e.stop.signal)}#r(){let t=this.#e?.battle;return this.#e?.stop.abort(),this.#t?.stop.abort(),this.#e=
this.#t=void 0,t}#i(t){Ns.value=void 0;let e=this.#r();if(b("again").hidden=!Wn.value,e&&t.reason!=="left"){Hc(e,t);return}this.showHub(),t.message&&Ct(ye(t.message))}#a({
code:t,message:e}){Vn.value=void 0,!this.#t&&(/^(unknown|bad)_/.test(t)?Ut("No such battle",ye(e),["Choose again",this.showHub]):Ut("No seat",ye(e),["Try again",
()=>this.#o()],["Back",this.showHub]))}#c(t){t.battle===this.#n&&b("reward").replaceChildren(...hc(t))}};var jr=n=>n.querySelector("meta[name=build]")?.content,qs,Nr;function Hr(n){clearTimeout(Nr),qs=n===jr(document)?void 0:n,n===jr(document)&&sessionStorage.removeItem(
"reloaded"),qs&&Vc(qs)}async function Vc(n){let t=await Im();n===qs&&(clearTimeout(Nr),t===n&&Date.now()-Number(sessionStorage.getItem("reloaded"))>6e4?(sessionStorage.
setItem("reloaded",String(Date.now())),location.reload()):Nr=setTimeout(()=>Vc(n),3e3))}async function Im(){try{let n=await fetch(location.href,{cache:"no-store",
signal:AbortSignal.timeout(3e3)});return jr(new DOMParser().parseFromString(await n.text(),"text/html"))}catch{return}}function qr(n){let t=new URL("ws",location.href).href.replace(/^http/,"ws"),e=new hn({url:t,...n});Object.assign(window,{fogline:e});let o=new AbortController;o.
signal.onabort=()=>{e.close(),er(),Zs(void 0),Hr(void 0)};let s=c=>{o.abort(),ui(),Yn(c)},r=new Bs(e,s,o.signal),i=new Hs(e,()=>r.show(),o.signal);Fc(e,o.signal),
Sc(e,o.signal);let a=()=>hi(e);e.on("tokens",a),e.on("profile",a),e.on("announcement",fi);for(let c of["welcome","reconnected"])e.on(c,({page:l})=>Hr(l));for(let c of[
"reconnecting","reconnected","paused","ended"])e.on(c,()=>Zs(e));return new Promise((c,l)=>{e.on("welcome",()=>{n.battle||i.begin(),c(e)}),e.on("closed",d=>{o.abort(),
!e.welcome&&!n.token&&d.code!==qt.wrongProtocol?l(_m(d)):d.refusal?.code==="bad_token"?s("You have been signed out. Please sign in again."):qc(d,zr,Yn)})})}var _m=({
refusal:n,reason:t})=>new rt(n??{code:"unavailable",message:t||"the server cannot be reached"});async function zr(){let n=wn();if(!n)return void Yn();let t=Wc();
return dt(t?"returning":"connecting"),qr({token:n.token,refreshToken:n.refresh_token,battle:t})}function Yn(n){or({notice:n,signIn:qr,kept:wn(),resume:zr}),Hn()}
async function jm(){let n=pi(),t=wn();if(n?.purpose==="sign_in")dt("connecting"),await n.login.then(e=>qr({login:e})).catch(e=>{Yn(),gt(e)});else if(t&&fo(t))Yn();else{
let[e,o]=await Promise.all([zr(),n?.login]);if(!e||!o)return;await e.request("link",o),Ct("You can now sign in to this account from anywhere.")}}jm().catch(gt);
