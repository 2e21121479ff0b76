var[,Ti]=location.pathname.match(/\/oauth\/(authorize|device)$/)??[];Ti&&history.replaceState(null,"",`../#/${Ti}?${new URLSearchParams(location.search)}`);var Q,Ei,Iu,Rt,br,bo,Ci,fo,Ai,kr,wr,Lu,In=Symbol.for("pv"),wo={},ko=[],Ou=/^m(i|n|o|s|text|space)$/,xi=Array.isArray,Pi=ko.slice,qt=Object.assign;function Dt(e){e&&e.parentNode&&e.remove()}function go(e,t,o,r,s){var i={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:In,__v:s||++Ei,__i:-1,__u:0};return!s&&Q.vnode&&Q.vnode(i),i}function b(e){return e.children}function yo(e,t){this.props=e,this.context=t,this.__g=0}function Ut(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ut(e.__,e.__i+1)}function Si(e){(8&e.__g||(e.__g|=8,Rt.push(e),bo++))&&br==Q.debounceRendering||((br=Q.debounceRendering)||queueMicrotask)(Ri)}function Ri(){try{for(var e,t,o,r,s,i,_,l=1;Rt.length;)if(Q.__k&&Q.__k(),Rt.length>l&&Rt.sort(Ci),e=Rt.shift(),l=Rt.length,e&&8&e.__g&&(s=e.__P)&&(r=(t=e.__v).__e,i=[],_=[],(o=qt({constructor:In},t)).__v=t.__v+1,Q.vnode&&Q.vnode(o),Tr(s,o,t,e.__n,s.namespaceURI,32&t.__u?[r]:null,i,r||Ut(t),32&t.__u,_),o.__v=t.__v,o.__.__k[o.__i]=o,Oi(i,o,_),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(bo=Rt.length)&&(br||queueMicrotask)(Ri)}}function Mi(e,t,o,r,s,i,_,l,c,d,u){var h,p,m,f,w,v,E,C=r.__k||ko;for(xi(t)||(t=[t]),c=Nu(o,t,C,c,v=t.length),h=0;h<v;h++)(m=o.__k[h])!=null&&(p=~m.__i&&C[m.__i]||wo,m.__i=h,E=Tr(e,m,p,s,i,_,l,c,d,u),f=m.__e,(p.ref!=m.ref||8&p.__u)&&(p.ref&&Sr(p.ref,null,m,p),m.ref&&u.push(m.ref,m.__c||f,m)),w=w||f,!(4&m.__u)||m.__v&&c&&c==p.__e&&typeof m.type=="function"?typeof m.type=="function"&&E!==void 0?c=E:f&&(c=f.nextSibling):c=Ii(m,c,e,!p.__v),p.__&&(p.__=p.__e=null),m.__u&=-21);return o.__e=w,c}function Nu(e,t,o,r,s){var i,_,l,c,d,u,h,p,m,f=o.length,w=f,v=0,E=0,C=e.__k=Array(s);for(i=0;i<s;i++)(_=t[i])!=null&&typeof _!="boolean"&&typeof _!="function"?(typeof _!="object"||_.constructor===String?_=C[i]=go(null,_):xi(_)?_=C[i]=go(b,{children:_}):_.constructor===In&&_.__b?_=C[i]=go(_.type,_.props,_.key,_.ref,_.__v):C[i]=_,c=i+v,_.__=e,_.__b=e.__b+1,l=null,~(d=_.__i=zu(_,o,c,w))&&(w--,(l=o[d])&&(l.__u|=2)),l&&l.__v?(_.__u|=16,d==c-1?v--:d==c+1?v++:d!=c&&(d>c?v--:v++,E=1)):(~d||(s>f?v--:s<f&&v++),typeof _.type!="function"&&(_.__u|=4))):C[i]=null;if(E){for(u=[],h=[],i=0;i<s;i++)if((_=C[i])&&16&_.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<_.__i?v=m+1:p=m;u[v]=_.__i,h[i]=v+1}for(v=u.length;i--;)h[i]&&(h[i]==v?v--:C[i].__u|=4)}if(w)for(i=0;i<f;i++)!(l=o[i])||2&l.__u||(l.__e==r&&(r=Ut(l)),$r(l,l));return r}function Ii(e,t,o,r){var s,i,_,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(i=0;i<s.length;i++)(_=s[i])&&(_.__=e,t=Ii(_,t,o,!1));return t}for(t&&!t.parentNode&&(t=Ut(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function zu(e,t,o,r){var s,i=e.key,_=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&_==l.type)return o;if(r>(c?1:0)){for(s=o-1;s>=0;s--)if((l=t[s])&&!(2&l.__u)&&i==l.key&&_==l.type)return s;for(s=o+1;s<t.length;s++)if((l=t[s])&&!(2&l.__u)&&i==l.key&&_==l.type)return s}return-1}function $i(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function ho(e,t,o,r,s){var i,_;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||$i(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||$i(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(_=wr[t]||(wr[t]=Fu(t)),(e.__a||(e.__a={}))[t]=kr,i=t!=(t=t.replace(Ai,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,_,i):e.removeEventListener(t,_,i));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Fu(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[fo]==null)t[fo]=kr++;else if(t[fo]<this.__a[e])return;return o(Q.event?Q.event(t):t)}}}function Tr(e,t,o,r,s,i,_,l,c,d){var u,h,p,m,f,w,v,E,C,O,q,M,W,V,G,k,P,j,re=t.type;if(t.constructor!==In)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,h=i=[],u.nodeType==8?l=vo(u,i):i.push(u),l=i[0]||l),(u=Q.__b)&&u(t);e:if(typeof re=="function"){p=_.length;try{if(E=t.props,C=(u=re.prototype)&&u.render,O=(u=re.contextType)&&r[u.__c],q=u?O?O.props.value:u.__:r,(m=o.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(C?t.__c=m=new re(E,q):(t.__c=m=new yo(E,q),m.constructor=re,m.render=qu),O&&O.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),C&&(m.__s||(m.__s=m.state),re.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=qt({},m.__s)),qt(m.__s,re.getDerivedStateFromProps(E,m.__s)))),f=m.props,w=m.state,m.__v=t,o.__c){if(E!==f&&C&&!re.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(E,q),t.__v==o.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(E,m.__s,q)===!1){t.__v!=o.__v&&(m.props=E,m.state=m.__s,m.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(N){N&&(N.__=t)}),ko.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&_.push(m),l=Ut(o);break e}m.componentWillUpdate&&m.componentWillUpdate(E,m.__s,q),C&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(f,w,v)})}else C&&!re.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),C&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=q,m.props=E,m.__P=e,m.__g&=-5,M=Q.__r,W=C?1:25;do m.__g&=-9,M&&M(t),u=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--W);C&&(ko.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=qt({},r,m.getChildContext())),C&&o.__c&&m.getSnapshotBeforeUpdate&&(v=m.getSnapshotBeforeUpdate(f,w)),V=u&&u.type===b&&u.key==null?u.props.children:u,E.__P&&(u=l,s=(e=E.__P).namespaceURI,c=i=null,o.props&&o.props.__P!=e&&(o.__k.some(function(N){N&&$r(N,N)}),o.__k=null),l=o.__k&&Ut(o,0)),l=Mi(e,V,t,o,r,s,i,_,l,c,d),E.__P&&(t.__e=null,l=u),t.__u&=-161,h&&h.some(Dt),m.__h.length&&_.push(m),1&m.__g&&(m.__g&=-4)}catch(N){if(_.length=p,t.__v=null,c||i)if(N&&N.then){if(t.__u|=128|c,i){for(~(P=i.indexOf(l||void 0))||(P=i.length);(j=i[P-1])&&j.nodeType==8;)P--;for(;P<i.length;P++)if(j=i[P])if(i[P]=null,G){if(j==k)break}else{if(j.nodeType!=8)break;j.data.startsWith("$s")&&(k=vo(G=j))}}if(!G){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;G=l}(u=vo(G=t.__c.__z||(t.__c.__z=G)))?(t.__e=G,l=u):t.__e=l,l=l&&l.nextSibling}else i&&i.some(Dt);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(se){se&&(se.__=t)}),N&&N.then||Li(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),Q.__e(N,t,o)}}else l=t.__e=Du(o.__e,t,o,r,s,i,_,c,d,e);return(u=Q.diffed)&&u(t),l}function vo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function Li(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Li))}function Oi(e,t,o){for(var r=0;r<o.length;)Sr(o[r++],o[r++],o[r++]);Q.__c&&Q.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(i){i.call(s)})}catch(i){Q.__e(i,s.__v)}})}function Du(e,t,o,r,s,i,_,l,c,d){var u,h,p,m,f,w,v,E,C=o.props||wo,O=t.props,q=t.type;if(q=="svg"?s="http://www.w3.org/2000/svg":q=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(u=0;u<i.length;u++)if((f=i[u])&&(q?f.localName==q:f.nodeType==3)){e=f,i[u]=null;break}}if(!e){if(E=d.ownerDocument||document,!q)return E.createTextNode(O);e=E.createElementNS(s,q,O.is?O:d),l&&(Q.__m&&Q.__m(t,i),l=!1),i=null}if(q){if(d=q=="template"&&e.content||e,i=q=="textarea"&&O.defaultValue!=null?null:i&&Pi.call(d.childNodes),!l&&i)for(C={},u=0;u<e.attributes.length;u++)C[(f=e.attributes[u]).name]=f.value;for(u in C)f=C[u],u=="dangerouslySetInnerHTML"?p=f:u=="children"||u in O||u=="value"&&"defaultValue"in O||u=="checked"&&"defaultChecked"in O||ho(e,u,null,f,s);for(u in O)f=O[u],u=="children"?m=f:u=="dangerouslySetInnerHTML"?h=f:u=="value"?w=f:u=="checked"?v=f:l&&typeof f!="function"||C[u]===f||ho(e,u,f,C[u],s);h?(l||p&&(h.__html==p.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),t.__k=[]):(p&&(e.textContent=""),(q=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Ou.test(q))&&(s="http://www.w3.org/1999/xhtml"),Mi(d,m,t,o,r,s,i,_,i?i[0]:o.__k&&Ut(o,0),l,c),i&&i.some(Dt)),l&&q!="textarea"||(u="value",q=="progress"&&w==null?e.removeAttribute(u):w==null||w===e[u]&&(q!="progress"||w)||ho(e,u,w,C[u],s),u="checked",v!=null&&v!=e[u]&&ho(e,u,v,C[u],s))}else C===O||l&&e.data==O||(e.data=O);return e}function Sr(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Q.__e(s,o)}}function $r(e,t,o){var r,s,i,_;if(Q.unmount&&Q.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Sr(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){Q.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(_=0;_<r.length;_++)r[_]&&$r(r[_],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(s=vo(r,i=[]))&&(r==e.__e&&i.some(Dt),Dt(s),Dt(r)),Dt(e.__e)),e.__e=e.__c=e.__=null}function qu(e,t,o){return this.constructor(e,o)}function Ni(e,t){var o,r,s,i;Q.__&&Q.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=go(b,{children:[e]}),s=[],i=[],Tr(t,t.__k,r||wo,wo,t.namespaceURI,r?null:t.firstChild?Pi.call(t.childNodes):null,s,r?r.__e:t.firstChild,o,i),Oi(s,t.__k,i),t.__k.props.children=null}Q={__e:function(e,t,o,r){for(var s,i,_;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((_=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,r||{}),_=1),_&&8&s.__g)return void(s.__g|=2)}catch(l){e=l}}throw bo=0,e}},Ei=0,Iu=function(e){return e!=null&&e.constructor===In},yo.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=qt({},this.state)),typeof e=="function"&&(e=e(qt({},o),this.props)),e&&(qt(o,e),this.__v&&(t&&this.__k.push(t),Si(this)))},yo.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Si(this))},yo.prototype.render=b,Rt=[],bo=0,Ci=function(e,t){return e.__v.__b-t.__v.__b},fo=Symbol(),Ai=/(PointerCapture)$|Capture$/i,kr=0,wr={},Lu=0;var Wi,Ie,zi,Er=Object.is,To=0,ji=[],So=[],fe=Q,Fi=fe.__r,Di=fe.diffed,qi=fe.__c,Ui=fe.unmount;function On(e){var t=Wi++;fe.__h&&fe.__h(Ie,t,To||e),To=0;var o=Ie.__H||(Ie.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function A(e){return To=1,Uu(Yi,e)}function Uu(e,t,o){var r,s=On(2);return s.t=e,s.__c||(s.__=[o?o(t):Yi(void 0,t),function(i){var _=(s.__N||s.__)[0],l=s.t(_,i);Er(_,l)||(s.__N=[l,s.__[1]],s.__c.setState({}))}],s.__c=Ie,Ie.__f||(Ie.__f=!0,Ie.shouldComponentUpdate=(r=Ie.shouldComponentUpdate,function(i,_,l){var c=this.__H;if(!c)return!0;var d=!1,u=this.props!=i;if(c.__.some(function(p){p.__N&&(d=!0,Er(p.__[0],p.__N[0])||(u=!0))}),r){var h=r.call(this,i,_,l);return d?h||u:h}return!d||u}))),s.__}function U(e,t){var o=On(3);!fe.__s&&Ar(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,Ie.__H.__h.push(o))}function Hi(e,t){var o=On(4);!fe.__s&&Ar(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,Ie.__h.push(o))}function ge(e){return To=5,ht(function(){return{current:e}},[])}function ht(e,t){var o=On(7);return Ar(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Vi(){for(var e=On(11),t=Ie.__v;!e.__;){var o=t.__c||t,r=o.__m||!t.__&&(o.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function Ki(e){for(var t,o=[],r=function(){try{Ln(t)}catch(s){e?fe.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=So.shift();)r();So=o}function Bu(){var e;do for(Ki(1);e=ji.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ln),t.__h.some(Cr),t.__h=[]}catch(o){t.__h=[],fe.__e(o,e.__v)}}while(So.length)}fe.__k=Ki,fe.__r=function(e){Fi&&Fi(e);var t=e.__c,o=t.__H;o&&(Ie==t?t.__h=[]:(o.__h.some(Ln),o.__h.some(Cr)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Ie=t,Wi=0},fe.diffed=function(e){Di&&Di(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Gi(ji.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),Ie=null},fe.__c=function(e,t){t.some(function(o){try{o.__h.some(Ln),o.__h=o.__h.filter(function(r){return!r.__||Cr(r)})}catch(r){o.__h=[function(){throw r}]}}),qi&&qi(e,t)},fe.unmount=function(e){Ui&&Ui(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Gi(So.push(s))}else Ln(s)}catch(i){t=i}}),r.__H=void 0,t&&fe.__e(t,r.__v))};var Bi=typeof requestAnimationFrame=="function";function Gu(e){var t=function(){clearTimeout(o),Bi&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=Bi&&requestAnimationFrame(t)}function Gi(e){e!=1&&zi==fe.requestAnimationFrame||((zi=fe.requestAnimationFrame)||Gu)(Bu)}function Ln(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Cr(e){e.__c=e.__()}function Ar(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Er(o,e[r])})}function Yi(e,t){return typeof t=="function"?t(e):t}var Wu=/\{[^{}]+\}/g,ju=()=>typeof process=="object"&&Number.parseInt(process?.versions?.node?.substring(0,2))>=18&&process.versions.undici;function Hu(){return Math.random().toString(36).slice(2,11)}function Xi(e){let{baseUrl:t="",Request:o=globalThis.Request,fetch:r=globalThis.fetch,querySerializer:s,bodySerializer:i,pathSerializer:_,headers:l,requestInitExt:c=void 0,...d}={...e};c=ju()?c:void 0,t=Ji(t);let u=[];async function h(p,m){let{baseUrl:f,fetch:w=r,Request:v=o,headers:E,params:C={},parseAs:O="json",querySerializer:q,bodySerializer:M=i??Ku,pathSerializer:W,body:V,middleware:G=[],...k}=m||{},P=t;f&&(P=Ji(f)??t);let j=typeof s=="function"?s:Zi(s);q&&(j=typeof q=="function"?q:Zi({...typeof s=="object"?s:{},...q}));let re=W||_||Vu,N=V===void 0?void 0:M(V,Qi(l,E,C.header)),se=Qi(N===void 0||N instanceof FormData?{}:{"Content-Type":"application/json"},l,E,C.header),he=[...u,...G],co={redirect:"follow",...d,...k,body:N,headers:se},uo,mo,Pt=new v(Yu(p,{baseUrl:P,params:C,querySerializer:j,pathSerializer:re}),co),me;for(let Ce in k)Ce in Pt||(Pt[Ce]=k[Ce]);if(he.length){uo=Hu(),mo=Object.freeze({baseUrl:P,fetch:w,parseAs:O,querySerializer:j,bodySerializer:M,pathSerializer:re});for(let Ce of he)if(Ce&&typeof Ce=="object"&&typeof Ce.onRequest=="function"){let pe=await Ce.onRequest({request:Pt,schemaPath:p,params:C,options:mo,id:uo});if(pe)if(pe instanceof v)Pt=pe;else if(pe instanceof Response){me=pe;break}else throw new Error("onRequest: must return new Request() or Response() when modifying the request")}}if(!me){try{me=await w(Pt,c)}catch(Ce){let pe=Ce;if(he.length)for(let Ft=he.length-1;Ft>=0;Ft--){let po=he[Ft];if(po&&typeof po=="object"&&typeof po.onError=="function"){let Mn=await po.onError({request:Pt,error:pe,schemaPath:p,params:C,options:mo,id:uo});if(Mn){if(Mn instanceof Response){pe=void 0,me=Mn;break}if(Mn instanceof Error){pe=Mn;continue}throw new Error("onError: must return new Response() or instance of Error")}}}if(pe)throw pe}if(he.length)for(let Ce=he.length-1;Ce>=0;Ce--){let pe=he[Ce];if(pe&&typeof pe=="object"&&typeof pe.onResponse=="function"){let Ft=await pe.onResponse({request:Pt,response:me,schemaPath:p,params:C,options:mo,id:uo});if(Ft){if(!(Ft instanceof Response))throw new Error("onResponse: must return new Response() when modifying the response");me=Ft}}}}let ki=me.headers.get("Content-Length");if(me.status===204||Pt.method==="HEAD"||ki==="0"&&!me.headers.get("Transfer-Encoding")?.includes("chunked"))return me.ok?{data:void 0,response:me}:{error:void 0,response:me};if(me.ok)return{data:await(async()=>{if(O==="stream")return me.body;if(O==="json"&&!ki){let pe=await me.text();return pe?JSON.parse(pe):void 0}return await me[O]()})(),response:me};let vr=await me.text();try{vr=JSON.parse(vr)}catch{}return{error:vr,response:me}}return{request(p,m,f){return h(m,{...f,method:p.toUpperCase()})},GET(p,m){return h(p,{...m,method:"GET"})},PUT(p,m){return h(p,{...m,method:"PUT"})},POST(p,m){return h(p,{...m,method:"POST"})},DELETE(p,m){return h(p,{...m,method:"DELETE"})},OPTIONS(p,m){return h(p,{...m,method:"OPTIONS"})},HEAD(p,m){return h(p,{...m,method:"HEAD"})},PATCH(p,m){return h(p,{...m,method:"PATCH"})},TRACE(p,m){return h(p,{...m,method:"TRACE"})},use(...p){for(let m of p)if(m){if(typeof m!="object"||!("onRequest"in m||"onResponse"in m||"onError"in m))throw new Error("Middleware must be an object with one of `onRequest()`, `onResponse() or `onError()`");u.push(m)}},eject(...p){for(let m of p){let f=u.indexOf(m);f!==-1&&u.splice(f,1)}}}}function $o(e,t,o){if(t==null)return"";if(typeof t=="object")throw new Error("Deeply-nested arrays/objects aren\u2019t supported. Provide your own `querySerializer()` to handle these.");return`${e}=${o?.allowReserved===!0?t:encodeURIComponent(t)}`}function el(e,t,o){if(!t||typeof t!="object")return"";let r=[],s={simple:",",label:".",matrix:";"}[o.style]||"&";if(o.style!=="deepObject"&&o.explode===!1){for(let l in t)r.push(l,o.allowReserved===!0?t[l]:encodeURIComponent(t[l]));let _=r.join(",");switch(o.style){case"form":return`${e}=${_}`;case"label":return`.${_}`;case"matrix":return`;${e}=${_}`;default:return _}}for(let _ in t){let l=o.style==="deepObject"?`${e}[${_}]`:_;r.push($o(l,t[_],o))}let i=r.join(s);return o.style==="label"||o.style==="matrix"?`${s}${i}`:i}function tl(e,t,o){if(!Array.isArray(t))return"";if(o.explode===!1){let i={form:",",spaceDelimited:"%20",pipeDelimited:"|"}[o.style]||",",_=(o.allowReserved===!0?t:t.map(l=>encodeURIComponent(l))).join(i);switch(o.style){case"simple":return _;case"label":return`.${_}`;case"matrix":return`;${e}=${_}`;default:return`${e}=${_}`}}let r={simple:",",label:".",matrix:";"}[o.style]||"&",s=[];for(let i of t)o.style==="simple"||o.style==="label"?s.push(o.allowReserved===!0?i:encodeURIComponent(i)):s.push($o(e,i,o));return o.style==="label"||o.style==="matrix"?`${r}${s.join(r)}`:s.join(r)}function Zi(e){return function(o){let r=[];if(o&&typeof o=="object")for(let s in o){let i=o[s];if(i!=null){if(Array.isArray(i)){if(i.length===0)continue;r.push(tl(s,i,{style:"form",explode:!0,...e?.array,allowReserved:e?.allowReserved||!1}));continue}if(typeof i=="object"){r.push(el(s,i,{style:"deepObject",explode:!0,...e?.object,allowReserved:e?.allowReserved||!1}));continue}r.push($o(s,i,e))}}return r.join("&")}}function Vu(e,t){let o=e;for(let r of e.match(Wu)??[]){let s=r.substring(1,r.length-1),i=!1,_="simple";if(s.endsWith("*")&&(i=!0,s=s.substring(0,s.length-1)),s.startsWith(".")?(_="label",s=s.substring(1)):s.startsWith(";")&&(_="matrix",s=s.substring(1)),!t||t[s]===void 0||t[s]===null)continue;let l=t[s];if(Array.isArray(l)){o=o.replace(r,tl(s,l,{style:_,explode:i}));continue}if(typeof l=="object"){o=o.replace(r,el(s,l,{style:_,explode:i}));continue}if(_==="matrix"){o=o.replace(r,`;${$o(s,l)}`);continue}o=o.replace(r,_==="label"?`.${encodeURIComponent(l)}`:encodeURIComponent(l))}return o}function Ku(e,t){return e instanceof FormData?e:t&&(t.get instanceof Function?t.get("Content-Type")??t.get("content-type"):t["Content-Type"]??t["content-type"])==="application/x-www-form-urlencoded"?new URLSearchParams(e).toString():JSON.stringify(e)}function Yu(e,t){let o=`${t.baseUrl}${e}`;t.params?.path&&(o=t.pathSerializer(o,t.params.path));let r=t.querySerializer(t.params.query??{});return r.startsWith("?")&&(r=r.substring(1)),r&&(o+=`?${r}`),o}function Qi(...e){let t=new Headers;for(let o of e){if(!o||typeof o!="object")continue;let r=o instanceof Headers?o.entries():Object.entries(o);for(let[s,i]of r)if(i===null)t.delete(s);else if(Array.isArray(i))for(let _ of i)t.append(s,_);else i!==void 0&&t.set(s,i)}return t}function Ji(e){return e.endsWith("/")?e.substring(0,e.length-1):e}var Zu=["stale_decision","not_your_turn","table_not_playing","not_seated"],on=class extends Error{constructor(o,r,s){super(r,s);this.code=o;this.detail=r}code;detail;name="MazzoError"},ft=class extends on{constructor(o){super(o.code,o.detail);this.problem=o;this.status=o.status}problem;name="Refused";status},an=class extends ft{name="MovedOn"};var _e=class extends on{name="NoAnswer";key;retryAfterMs=0;problem};function Eo(e){let t=e;return t?.code?new(Zu.includes(t.code)?an:ft)(t):xr()}var xr=e=>new on("unexpected_reply","The reply is not Mazzo's. Check the server's address.",{cause:e});function nl(){if(typeof WebSocket<"u")return WebSocket;if(typeof global.WebSocket<"u")return global.WebSocket;if(typeof window.WebSocket<"u")return window.WebSocket;if(typeof self.WebSocket<"u")return self.WebSocket;throw new Error("`WebSocket` is not supported in this environment")}var ol=nl();var Pr=[429,502,503,504],Qu=2e3,Rr=()=>Array.from(crypto.getRandomValues(new Uint8Array(16)),e=>e.toString(16).padStart(2,"0")).join("");function rn(e,t){return new Promise(o=>{let r=()=>{clearTimeout(s),t?.removeEventListener("abort",r),o()},s=setTimeout(r,t?.aborted?0:e);t?.addEventListener("abort",r)})}async function Mr(e,{patienceMs:t=12e4,timeoutMs:o=6e4}){e.method==="POST"&&!e.headers.has("Idempotency-Key")&&e.headers.set("Idempotency-Key",Rr());let r=performance.now()+t,s=1e3*(Number(new URL(e.url).searchParams.get("wait"))||0);for(let i=1;;i++){let _,l=await Ju(e,o+s).catch(d=>{_=d});if(l&&!Pr.includes(l.status))return l;e.signal.throwIfAborted();let c=1e3*Number(l?.headers.get("Retry-After"))||Math.min(250*i,Qu);if(performance.now()+c>r){let d=await l?.json().catch(()=>null),u=new _e(d?.code??"no_answer",d?.detail??"The server does not answer.",{cause:_}),h=e.headers.get("Idempotency-Key")??void 0;throw Object.assign(u,{key:h,retryAfterMs:c,problem:d?.code?d:void 0})}await rn(c,e.signal)}}async function Ju(e,t){let o=new AbortController,r=setTimeout(()=>o.abort(),t);try{let s=await fetch(e.clone(),{signal:AbortSignal.any([o.signal,e.signal])});return s.headers.get("Content-Type")!=="text/event-stream"&&await s.clone().arrayBuffer(),s}finally{clearTimeout(r)}}var Xu=8e3,ed=1e4,td=6e4,tt=class extends Error{};function Ao(e){if(!(e instanceof tt))throw e}var Nn=class{waiting=[];wake=()=>{};put(t){this.waiting.push(t),this.wake()}async take(t){for(;!this.waiting.length&&!t?.aborted;)await new Promise(o=>{this.wake=o,t?.addEventListener("abort",this.wake)}),t?.removeEventListener("abort",this.wake);return t?.aborted?null:this.waiting.shift()??null}},al=e=>`${e.table} ${e.player??""}`,zn=class{constructor(t,o){this.hello=o;try{this.connection=new ol(`${t.replace(/^http/,"ws")}/v1/socket`)}catch{throw new tt}this.pinger=setInterval(()=>this.ping(),ed),this.connection.onopen=()=>{for(let r of this.unsent??[])this.connection.send(r);this.unsent=null},this.connection.onmessage=({data:r})=>this.hear(JSON.parse(r)),this.connection.onerror=this.connection.onclose=()=>this.close(),this.ready=this.ask({type:"hello",...o}).catch(r=>{throw this.close(),r})}hello;lost=!1;ready;connection;notices=new Nn;inboxes=new Map;unsent=[];lastId=0;quiet=!1;pinger;close(){if(!this.lost){this.lost=!0,clearInterval(this.pinger),this.connection.close();for(let t of[this.notices,...this.inboxes.values()])t.put(null)}}async ask(t,o=new Nn){if(this.lost)throw new tt;let[r,s]=[++this.lastId,setTimeout(()=>this.close(),Xu)];this.inboxes.set(r,o),this.send({...t,id:r});let i=await o.take();for(;i&&!("status"in i);)i=await o.take();if(clearTimeout(s),this.inboxes.delete(r),!i||[401,...Pr].includes(i.status))throw new tt;if(i.status>=400)throw Eo(i.body);return i.body}async*follow(t,o){let[r,s]=[al(t),new Nn];if(this.inboxes.has(r))throw new tt;this.inboxes.set(r,s);try{await this.ask(t,s);let i=[];for(let _=await s.take(o);_&&"type"in _&&_.type==="update";)i.push(..._.body.events),(!s.waiting.length||_.body.table?.status==="finished")&&(yield{..._.body,events:i.splice(0)}),_=await s.take(o)}finally{this.inboxes.delete(r),this.lost||this.send({type:"unfollow",table:t.table,player:t.player})}}async nextNotice(t){return(await this.notices.take(t))?.body}send(t){this.unsent?this.unsent.push(JSON.stringify(t)):this.connection.send(JSON.stringify(t))}hear(t){this.quiet=!1,"status"in t?this.inboxes.get(t.id)?.put(t):("table"in t?this.inboxes.get(al(t)):this.notices)?.put(t)}ping(){this.quiet&&this.ask({type:"ping"}).catch(()=>this.close()),this.quiet=!0}},Co=class{constructor(t,o){this.url=t;this.lang=o}url;lang;socket;users=0;pauseMs=0;notBefore=0;get msToNextAttempt(){return Math.max(0,this.notBefore-performance.now())}tryAgainAtOnce(){this.pause(0)}async acquire(t,o){if(this.users++,this.socket?.hello.token!==t&&this.socket?.close(),!this.socket||this.socket.lost){if(!o||this.msToNextAttempt)throw new tt;this.socket=new zn(this.url,{token:t,notices:!1,lang:this.lang}),this.socket.ready.then(()=>this.pause(0),()=>this.pause(Math.min(2*this.pauseMs+1e3,td)))}let r=this.socket;return await r.ready,r}release(){--this.users||this.socket?.close()}pause(t){this.pauseMs=t,this.notBefore=performance.now()+t}};var Ir=25,rl=250,gt=class e{constructor(t,o,r={}){this.token=o;this.options=r;if(this.url=new URL(t,globalThis.location?.href).href.replace(/\/+$/,""),!/^https?:/.test(this.url))throw new TypeError(`A server's address starts with http:// or https://: ${t}`);this.raw=Xi({baseUrl:this.url,fetch:s=>this.send(s)}),this.socket=new Co(this.url,r.lang)}token;options;raw;url;get=this.call("get");post=this.call("post");put=this.call("put");patch=this.call("patch");delete=this.call("delete");socket;player;actingAs(t){let o=new e(this.url,this.token,this.options);return[o.player,o.socket]=[t,this.socket],o}async send(t,o={}){let r=t.headers.has("Authorization")?void 0:await this.currentToken();r&&t.headers.set("Authorization",`Bearer ${r}`),this.options.lang&&t.headers.set("Accept-Language",this.options.lang),this.player&&t.headers.set("Mazzo-Player",this.player);let s=await Mr(t,{...this.options,...o});return s.status!==401||!r||typeof this.token!="object"||!this.token?s:(t.headers.set("Authorization",`Bearer ${await this.token.renewed(r)}`),Mr(t,{...this.options,...o}))}async*items(t){for(let o;o!==null;){let r=await t(o);yield*r.items,o=r.next}}async*follow(t,o={}){let r=!0;for await(let s of this.updates(t,o)){if(o.onConnection?.(!0),(r||s.events.length)&&(yield s),s.table?.status==="finished")return;r=!1}}async makeMove(t,o,{key:r=Rr()}={}){let[s,i]=[t.decision??0,await this.currentToken()];try{return(await(await this.socket.acquire(i,!1)).ask({type:"move",table:t.id,move:o,decision:s,key:r,player:this.player})).version}catch(l){Ao(l)}finally{this.socket.release()}let _={path:{table:t.id},query:{decision:s},header:{"Idempotency-Key":r}};return(await this.post("/v1/tables/{table}/moves",{params:_,body:o})).table.version}async play(t,o,{onEvents:r,signal:s}={}){for(;;){s?.throwIfAborted();let i=null;try{for await(let{events:_,table:l}of this.follow(t,{text:!!r,views:"turn",signal:s})){if(r?.(_),l?.status==="finished")return l;if(!l?.legal_moves.length||l.decision===i)continue;i=l.decision;let c=await o(l);c&&await this.insist(l,c,s)}}catch(_){if(!(_ instanceof ft&&_.code==="unknown_version"))throw _}}}async*notices({signal:t}={}){for(;!t?.aborted;){try{yield*this.noticesOnASocket(t)}catch(o){Ao(o),yield*this.streamedNotices(t)}await rn(1e3,t)}}async*feed({cursor:t,wait:o=Ir,signal:r}={}){for(;!r?.aborted;){let s={query:{cursor:t,wait:o,limit:500}},i=await xo(this.get("/v1/feed",{params:s,signal:r}),r);i&&(o&&!i.items.length&&await rn(rl,r),t=i.next,yield i)}}async currentToken(){let{token:t}=this;return typeof t=="function"?t():typeof t=="object"?t?.token():t}call(t){return(async(o,r)=>{let{data:s,error:i,response:_}=await this.raw.request(t,o,r).catch(l=>{throw l instanceof SyntaxError?xr(l):l});if(!_.ok)throw Eo(i);return s})}async insist(t,o,r){try{for(;!r?.aborted&&await xo(this.makeMove(t,o),r)===void 0;);}catch(s){if(!(s instanceof an))throw s}}async*updates(t,o){let{invite:r,text:s,views:i,signal:_}=o,[l,c]=[o.after??0,0];for(;!_?.aborted;){let d=await this.currentToken();try{let w=await this.socket.acquire(d,!0),v={type:"follow",table:t,after:l,invite:r,text:s,views:i,player:this.player};for await(let E of w.follow(v,_))[l,c]=[E.events.at(-1)?.version??l,0],yield E}catch(w){Ao(w)}finally{this.socket.release()}c=Math.min(c,Math.ceil(this.socket.msToNextAttempt/1e3)||c);let u={path:{table:t},query:{after:l,wait:c,text:s},header:r?{Invite:r}:{}},h=w=>this.send(w,{patienceMs:0}),p=()=>{this.socket.tryAgainAtOnce(),o.onConnection?.(!1)},m=await xo(this.get("/v1/tables/{table}/events",{params:u,signal:_,fetch:h}),_,p);if(c&&m&&!m.events.length&&await rn(rl,_),[l,c]=m?[m.table.version,Ir]:[l,0],!m)continue;yield i!=="turn"||m.table.decision||m.table.status==="finished"?m:{...m,table:null}}}async*noticesOnASocket(t){let o=new zn(this.url,{token:await this.currentToken(),player:this.player});try{let{player:r,notices:s=!0}=await o.ready;if(!r||!s)throw new tt;for(let i=await o.nextNotice(t);i;i=await o.nextNotice(t))yield i}finally{o.close()}}async*streamedNotices(t){let r=(await xo(this.get("/v1/players/me/stream",{parseAs:"stream",signal:t}),t))?.pipeThrough(new TextDecoderStream).getReader();try{for(let s="";r;){let i=setTimeout(()=>r.cancel().catch(()=>{}),1e3*Ir),_=await r.read().catch(()=>null);if(clearTimeout(i),!_||_.done)return;let l=(s+_.value).split(`

`);s=l.pop()??"";for(let[,c,d]of l.map(u=>u.match(/^event: (.*)\ndata: (.*)/s)??[]))d&&(yield{type:c,...JSON.parse(d)})}}finally{r?.cancel().catch(()=>{})}}};async function xo(e,t,o){try{return await e}catch(r){if(t?.aborted)return;if(!(r instanceof _e))throw r;o?.(),await rn(Math.max(1e3,r.retryAfterMs),t)}}var nt=class{constructor(t){this.value=t}valueOf(){return this.value}},te=class extends nt{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},Te=class extends nt{constructor(t,o={}){super(t),this.opts=o}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return this.value.toString(10)}},ot=class e extends nt{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof nt)return e.supportsValue(t.valueOf());if("Temporal"in globalThis){let o=globalThis.Temporal;if(t instanceof o.Instant||t instanceof o.PlainDateTime||t instanceof o.PlainDate||t instanceof o.PlainMonthDay||t instanceof o.PlainTime||t instanceof o.PlainYearMonth)return!0}return!1}constructor(t,o={}){t instanceof e?(o={...t.opts,...o},t=t.value):t instanceof nt&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&o.calendar===void 0&&(o={...o,calendar:t.calendarId}),super(t),this.opts=o}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(o){t.reportError(o)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var sl=100,nd="\u2068",od="\u2069";function ad(e,t,o){if(o===t||o instanceof Te&&t instanceof Te&&o.value===t.value)return!0;if(t instanceof Te&&typeof o=="string"){let r=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(o===r)return!0}return!1}function il(e,t,o){return t[o]?sn(e,t[o].value):(e.reportError(new RangeError("No default")),new te)}function Lr(e,t){let o=[],r=Object.create(null);for(let s of t)s.type==="narg"?r[s.name]=Fn(e,s.value):o.push(Fn(e,s));return{positional:o,named:r}}function Fn(e,t){switch(t.type){case"str":return t.value;case"num":return new Te(t.value,{minimumFractionDigits:t.precision});case"var":return rd(e,t);case"mesg":return sd(e,t);case"term":return id(e,t);case"func":return ld(e,t);case"select":return _d(e,t);default:return new te}}function rd(e,{name:t}){let o;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))o=e.params[t];else return new te(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))o=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new te(`$${t}`);if(o instanceof nt)return o;switch(typeof o){case"string":return o;case"number":return new Te(o);case"object":if(ot.supportsValue(o))return new ot(o);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof o}`)),new te(`$${t}`)}}function sd(e,{name:t,attr:o}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new te(t);if(o){let s=r.attributes[o];return s?sn(e,s):(e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new te(`${t}.${o}`))}return r.value?sn(e,r.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new te(t))}function id(e,{name:t,attr:o,args:r}){let s=`-${t}`,i=e.bundle._terms.get(s);if(!i)return e.reportError(new ReferenceError(`Unknown term: ${s}`)),new te(s);if(o){let l=i.attributes[o];if(l){e.params=Lr(e,r).named;let c=sn(e,l);return e.params=null,c}return e.reportError(new ReferenceError(`Unknown attribute: ${o}`)),new te(`${s}.${o}`)}e.params=Lr(e,r).named;let _=sn(e,i.value);return e.params=null,_}function ld(e,{name:t,args:o}){let r=e.bundle._functions[t];if(!r)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new te(`${t}()`);if(typeof r!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new te(`${t}()`);try{let s=Lr(e,o);return r(s.positional,s.named)}catch(s){return e.reportError(s),new te(`${t}()`)}}function _d(e,{selector:t,variants:o,star:r}){let s=Fn(e,t);if(s instanceof te)return il(e,o,r);for(let i of o){let _=Fn(e,i.key);if(ad(e,s,_))return sn(e,i.value)}return il(e,o,r)}function Or(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new te;e.dirty.add(t);let o=[],r=e.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){o.push(e.bundle._transform(s));continue}if(e.placeables++,e.placeables>sl)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${sl}`);r&&o.push(nd),o.push(Fn(e,s).toString(e)),r&&o.push(od)}return e.dirty.delete(t),o.join("")}function sn(e,t){return typeof t=="string"?e.bundle._transform(t):Or(e,t)}var Po=class{constructor(t,o,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=o,this.args=r}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,o){let r=this.bundle._intls.get(t);r||(r={},this.bundle._intls.set(t,r));let s=JSON.stringify(o);return r[s]||(r[s]=new t(this.bundle.locales,o)),r[s]}};function Nr(e,t){let o=Object.create(null);for(let[r,s]of Object.entries(e))t.includes(r)&&(o[r]=s.valueOf());return o}var ll=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function _l(e,t){let o=e[0];if(o instanceof te)return new te(`NUMBER(${o.valueOf()})`);if(o instanceof Te)return new Te(o.valueOf(),{...o.opts,...Nr(t,ll)});if(o instanceof ot)return new Te(o.toNumber(),{...Nr(t,ll)});throw new TypeError("Invalid argument to NUMBER")}var cd=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function cl(e,t){let o=e[0];if(o instanceof te)return new te(`DATETIME(${o.valueOf()})`);if(o instanceof ot||o instanceof Te)return new ot(o,Nr(t,cd));throw new TypeError("Invalid argument to DATETIME")}var ul=new Map;function dl(e){let t=Array.isArray(e)?e.join(" "):e,o=ul.get(t);return o===void 0&&(o=new Map,ul.set(t,o)),o}var Dn=class{constructor(t,{functions:o,useIsolating:r=!0,transform:s=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:_l,DATETIME:cl,...o},this._useIsolating=r,this._transform=s,this._intls=dl(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:o=!1}={}){let r=[];for(let s=0;s<t.body.length;s++){let i=t.body[s];if(i.id.startsWith("-")){if(o===!1&&this._terms.has(i.id)){r.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(o===!1&&this._messages.has(i.id)){r.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return r}formatPattern(t,o=null,r=null){if(typeof t=="string")return this._transform(t);let s=new Po(this,r,o);try{return Or(s,t).toString(s)}catch(i){if(s.errors&&i instanceof Error)return s.errors.push(i),new te().toString(s);throw i}}};var zr=/^(-?[a-zA-Z][\w-]*) *= */gm,ml=/\.([a-zA-Z][\w-]*) *= */y,ud=/\*?\[/y,Fr=/(-?[0-9]+(?:\.([0-9]+))?)/y,dd=/([a-zA-Z][\w-]*)/y,pl=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,md=/^[A-Z][A-Z0-9_-]*$/,Ro=/([^{}\n\r]+)/y,pd=/([^\\"\n\r]*)/y,hl=/\\([\\"])/y,fl=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,hd=/^\n+/,gl=/ +$/,fd=/ *\r?\n/g,gd=/( *)$/,yd=/{\s*/y,yl=/\s*}/y,vd=/\[\s*/y,bd=/\s*] */y,wd=/\s*\(\s*/y,kd=/\s*->\s*/y,Td=/\s*:\s*/y,Sd=/\s*,?\s*/y,$d=/\s+/y,qn=class{constructor(t){this.body=[],zr.lastIndex=0;let o=0;for(;;){let k=zr.exec(t);if(k===null)break;o=zr.lastIndex;try{this.body.push(c(k[1]))}catch(P){if(P instanceof SyntaxError)continue;throw P}}function r(k){return k.lastIndex=o,k.test(t)}function s(k,P){if(t[o]===k)return o++,!0;if(P)throw new P(`Expected ${k}`);return!1}function i(k,P){if(r(k))return o=k.lastIndex,!0;if(P)throw new P(`Expected ${k.toString()}`);return!1}function _(k){k.lastIndex=o;let P=k.exec(t);if(P===null)throw new SyntaxError(`Expected ${k.toString()}`);return o=k.lastIndex,P}function l(k){return _(k)[1]}function c(k){let P=u(),j=d();if(P===null&&Object.keys(j).length===0)throw new SyntaxError("Expected message value or attributes");return{id:k,value:P,attributes:j}}function d(){let k=Object.create(null);for(;r(ml);){let P=l(ml),j=u();if(j===null)throw new SyntaxError("Expected attribute value");k[P]=j}return k}function u(){let k;if(r(Ro)&&(k=l(Ro)),t[o]==="{"||t[o]==="}")return h(k?[k]:[],1/0);let P=W();return P?k?h([k,P],P.length):(P.value=V(P.value,hd),h([P],P.length)):k?V(k,gl):null}function h(k=[],P){for(;;){if(r(Ro)){k.push(l(Ro));continue}if(t[o]==="{"){k.push(p());continue}if(t[o]==="}")throw new SyntaxError("Unbalanced closing brace");let se=W();if(se){k.push(se),P=Math.min(P,se.length);continue}break}let j=k.length-1,re=k[j];typeof re=="string"&&(k[j]=V(re,gl));let N=[];for(let se of k)se instanceof Mo&&(se=se.value.slice(0,se.value.length-P)),se&&N.push(se);return N}function p(){i(yd,SyntaxError);let k=m();if(i(yl))return k;if(i(kd)){let P=v();return i(yl,SyntaxError),{type:"select",selector:k,...P}}throw new SyntaxError("Unclosed placeable")}function m(){if(t[o]==="{")return p();if(r(pl)){let[,k,P,j=null]=_(pl);if(k==="$")return{type:"var",name:P};if(i(wd)){let re=f();if(k==="-")return{type:"term",name:P,attr:j,args:re};if(md.test(P))return{type:"func",name:P,args:re};throw new SyntaxError("Function names must be all upper-case")}return k==="-"?{type:"term",name:P,attr:j,args:[]}:{type:"mesg",name:P,attr:j}}return C()}function f(){let k=[];for(;;){switch(t[o]){case")":return o++,k;case void 0:throw new SyntaxError("Unclosed argument list")}k.push(w()),i(Sd)}}function w(){let k=m();return k.type!=="mesg"?k:i(Td)?{type:"narg",name:k.name,value:C()}:k}function v(){let k=[],P=0,j;for(;r(ud);){s("*")&&(j=P);let re=E(),N=u();if(N===null)throw new SyntaxError("Expected variant value");k[P++]={key:re,value:N}}if(P===0)return null;if(j===void 0)throw new SyntaxError("Expected default variant");return{variants:k,star:j}}function E(){i(vd,SyntaxError);let k;return r(Fr)?k=O():k={type:"str",value:l(dd)},i(bd,SyntaxError),k}function C(){if(r(Fr))return O();if(t[o]==='"')return q();throw new SyntaxError("Invalid expression")}function O(){let[,k,P=""]=_(Fr),j=P.length;return{type:"num",value:parseFloat(k),precision:j}}function q(){s('"',SyntaxError);let k="";for(;;){if(k+=l(pd),t[o]==="\\"){k+=M();continue}if(s('"'))return{type:"str",value:k};throw new SyntaxError("Unclosed string literal")}}function M(){if(r(hl))return l(hl);if(r(fl)){let[,k,P]=_(fl),j=parseInt(k||P,16);return j<=55295||57344<=j?String.fromCodePoint(j):"\uFFFD"}throw new SyntaxError("Unknown escape sequence")}function W(){let k=o;switch(i($d),t[o]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return G(t.slice(k,o))}return t[o-1]===" "?G(t.slice(k,o)):!1}function V(k,P){return k.replace(P,"")}function G(k){let P=k.replace(fd,`
`),j=gd.exec(k)[1].length;return new Mo(P,j)}}},Mo=class{constructor(t,o){this.value=t,this.length=o}};var Io={en:`## Every page

language_name = English
language = Language
points =
    { $count ->
        [one] point
       *[other] points
    }
my_balance =
    You { $side ->
        [debt] owe { $amount }
        [credit] are owed { $amount }
       *[square] are square
    }
a_balance =
    { $side ->
        [debt] owes { $amount }
        [credit] is owed { $amount }
       *[square] square
    }
not_an_amount =
    Type an amount of { $unit } above zero, with { $decimals ->
        [0] no decimals
       *[other] at most { $decimals } decimals
    }, such as { $example }.
main = Main
decks = Decks
books = Books
working = Working\u2026
dismiss = Dismiss
how_it_went = How it went
done = Done
currency = Currency
points_no_money = Points, no money
that_did_not_work = That did not work
copied = Copied
copy = Copy
close = Close
the_page_loads_again = The page loads again, and what you have typed into its forms is lost.
change_the_language_now = Change the language now?
change_it = Change it

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = That link or code is wrong, too old or already used. Get a new one.
refused_unauthenticated = This browser's sign-in is no longer valid.
refused_insufficient_scope = This browser was signed in with a limited link, which does not allow that.
refused_registration_closed = This server needs an invitation or a registration key that is still valid. Ask whoever runs it.
refused_forbidden = You are not allowed to do that.
refused_not_found = That is not there any more.
refused_no_such_player = There is no such player. The account may have been deleted.
refused_no_such_table = There is no such table, or it is private. Ask its players for the invite link.
refused_table_hidden = { hidden_so_no_invites }
refused_no_such_book = There is no such book, or you are not in it. Ask a member for the invite link.
refused_no_such_listed_card_set = There is no such card set.
refused_seat_reserved = The free seats are kept for other players.
refused_members_only = This table seats only the members of its book.
refused_stake_too_high = The book no longer allows this table's stake.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Somebody else has just taken that seat.
refused_table_full = { refused_seat_taken }
refused_already_seated = You are already sitting at this table.
refused_not_seated = You have no seat at this table.
refused_already_started = The game has started, so it cannot be cancelled.
refused_stale_decision = The game has moved on. Look at it again.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = This table has finished.
refused_table_not_finished = There is nothing to replay until a round has ended.
refused_invalid_deck = That deck cannot be played here. Choose another.
refused_player_in_round = You are in the middle of a game. Finish it or leave it first.
refused_member_in_play = A game in this book is still being played. Wait for it to finish.
refused_hand_over_before_deleting = You are the treasurer of a book that has other members. Open it under Books, and make another member the treasurer first.
refused_still_treasurer = Make another member the treasurer first.
refused_settle_before_deleting = You still owe or are owed money in a book. Settle that first.
refused_other_members = Somebody else is in this book now, so it cannot be closed.
refused_player_deleted = That names a player who has deleted their account, so it can no longer be entered.
refused_not_entitled = Only the member whom that costs can enter it, or a treasurer who gains nothing by it.
refused_consent_needed = In this book, only the member whom that costs can enter it.
refused_write_off_too_large = That debt has changed meanwhile. Look at it again.
refused_overpayment = That is more than the payer owes, or more than the other is owed.
refused_pays_themselves = Nobody pays themselves. Choose two different members.
refused_proposal_closed = That has been entered, rejected or withdrawn meanwhile.
refused_already_reversed = That has been reversed already.
refused_changes_no_balance = That would change nobody's balance.
refused_balance_too_large = That would take a balance past the most that a book can hold.
refused_in_the_future = That date is in the future.
refused_range_backwards = The period ends before it starts.
refused_precondition_failed = That was changed on another device meanwhile. Open it again first.
refused_too_large = That is too long to send.
refused_rate_limited = That was too many requests at once. Wait a minute, and try again.
refused_field_amount = That amount is too small or too large.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Type a name, on one line.
refused_invalid_request = Something that was entered is not valid. Check it, and try again.
refused_forfeit_pending = You are at a table with a forfeit. Wait for it to finish.
refused_removed_from_the_table = The table's creator has opened your seat. You can sit again only if they keep one for you.
refused_no_pause_with_an_absent_player = The table cannot be paused while a player is absent.
refused_seats_are_fixed = The game has started, so the seats can no longer be changed.
refused_may_only_open_kept_seats = A rematch keeps its seats for two minutes. Try again then.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = This table has a forfeit. Read its terms, and sit down again.
refused_passkey_not_valid = That passkey did not sign you in. It may have been removed from its account.
refused_no_such_device_code = That code is wrong, used or more than ten minutes old. Check it, or get a new one from your device.
refused_too_many_grants = Too many apps can use your account. End one on your Account page first.
refused_too_many_passkeys = You have as many passkeys as you may. Remove one first.
refused_passkey_not_made = The passkey was not added. Try again, on a device that has a PIN or a screen lock.

## Requests

erased_name = (erased)
house_bot =
    { $kind ->
        [strong] Strong
       *[random] Random
    } bot { $number }
you_have_signed_out = You have signed out.
the_server_could_not_do_that = The server could not do that.
downloaded = Downloaded.
there_were_too_many_requests = There were too many requests at once.
the_server_did_not_answer_sentence = The server did not answer.
that_may_or_may_not = That may or may not have gone through. It is safe to try again: it will count only once.
try_again_in_a_moment = Try again in a moment.

## The lobby

your_turn = Your turn
rated_table_needs =
    A rated table needs a time for each move{ $game ->
        [mei] { "" }
       *[mediatore] , and a number of deals
    }.
invited_by = From { $name }
invitations = Invitations
show_more_invitations = Show more invitations
lobby = Lobby
welcome_name = Welcome, { $name }
pull_up_a_chair = Pull up a chair
two_card_games_against_friends = Two card games, against friends or house bots. Every deal can be proved fair.
play_game = Play { $game }
a_trading_card_duel_for_two = A trading card duel for two
tricks_and_secret_partners_for_four = Tricks and secret partners, for four
find_players = Find players
new_table_with_friends = New table with friends
mediatore_rules = Mediatore rules
mei_rules = Mei rules
leaderboards = Leaderboards
design_cards = Design cards
my_tables = My tables
all_my_games = All my games
you_have_not_sat_down_yet = You have not sat down yet.
show_more_of_my_tables = Show more of my tables
open_tables = Open tables
nobody_else_has_a_table_open = Nobody else has a table open.
show_more_to_join = Show more to join
show_more_to_watch = Show more to watch
the_page_is_still_loading = The page is still loading. Try again in a moment.
that_is_more_players_than = That is more players than the game has seats.
a_stake_in_this_book = A stake in this book is at most { $amount }.
new_table = New table
who_can_find_it = Who can find it
only_with_the_link = Only with the link
anyone = Anyone
time_for_each_move = Time for each move
no_clock_unless_staked = None (2 minutes if staked)
no_book_unless_staked = None (a new one if staked)
one_stake_is_worth_in = One stake is worth, in { $unit }
one_stake_is_worth = One stake is worth
nothing = Nothing: score only
table_name = Table name
keep_seats_for = Keep seats for
rated_with_no_house_bots = Rated, with no house bots
mazzo_keeps_accounts_and_moves = Mazzo keeps accounts and moves no money. House bots do not play for stakes.
create_table = Create table
deals = Deals
until_someone_leaves = Until someone leaves
taking_all_nine_tricks = Taking all nine tricks
adds_two_stakes = Adds two stakes
doubles_the_stakes = Doubles the stakes
card_set = Card set
turn_limit = Turn limit
finished = Finished
your_seat_is_kept = Your seat is kept
seats_are_kept = Seats are kept
seats_taken = { $count } of { $seats } seated
watch = Watch
in_play = In play
won_by_names = Won by { $names }
empty = Empty
forfeit_for_leaving_to_each = Forfeit, paid to each player who stays
no_forfeit = None
stakes_a_deal =
    { $count } { $count ->
        [one] stake
       *[other] stakes
    } a deal
allow_substitutes = Allow substitutes
house_rules_heading = House rules
each_pays_for_contract = { $contract }: each opponent pays
allow_signals = Allow signals
a_seat_is_open = A seat is open
paused = Paused
find_a_friend = Find a friend by name
more_friends = There are more. Type part of a name.
no_friend_found = Nobody by that name shares a book or has played with you. Send them the table's link instead.

## Finding players

you_are_looking = You are looking for a game of { $game } in another tab or on another device.
stop_that_search = Stop that search
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } waiting)
    }
terms_of_a_seek =
    { $game ->
        [mei] One duel
       *[mediatore] Four deals
    }, with a minute for each move, and no stakes. The game starts as soon as there are enough players.
nobody_else_is_waiting_for_game = Nobody else is waiting for { $game }.
count_waiting = { $count } waiting
join_with_terms = Join: { $terms }
join = Join
the_search_has_ended = The search has ended
no_connection = No connection
looking_for_players = Looking for players
this_page_lost_touch = This page lost touch with the server, so nobody was matched with you.
it_was_cancelled = It was cancelled.
offline_while_seeking = The server does not answer. After { $seconds } seconds of that, you no longer count as waiting.
seekers_waiting =
    { $count } of { $seats } players { $count ->
        [one] is
       *[other] are
    } waiting, counting you. Keep this page open.
look_again = Look again
change_the_search = Change the search
you_are_already_looking = You are already looking for a game, in another tab or on another device.
replace_your_other_search = Replace your other search?
replace_the_search = Replace it
go_to_that_game = Go to that game
look_for_another = Look for another
its_clock_keeps_running = Its clock keeps running, and a player who runs out of time ranks last.
you_are_in_a_rated = You are in a rated game already
rated_the = Rated: the result changes my rating
find_a_game = Find a game
waiting_now = Waiting now
it_is_quiet_just_now = It is quiet just now. House bots are always ready, for a casual game.
play_bots_instead = Play bots instead
cancel = Cancel
seek_not_cancelled = With no connection your search cannot be cancelled. You can still be seated at a table for { $seconds } seconds.

## Tables

your_turn_at_game = Your turn at { $game }
this_browser_blocks_notifications_from_mazzo = This browser blocks notifications from Mazzo. Allow them in its settings.
if_it_is_my_turn = If it is my turn while I look elsewhere
play_a_sound = Play a sound
show_a_notification = Show a notification
rated = Rated
casual = Casual
count_of_deals =
    { $count } { $count ->
        [one] deal
       *[other] deals
    }
no_fixed_length = no fixed length
all_nine_tricks_double_the_stakes = all nine tricks double the stakes
at_most_turns_turns = at most { $turns } turns
time_a_move = { $time } a move
no_clock = no clock
hours_left = { $hours } h
waiting_for_names = Waiting for { $names }\u2026
ready_warning = If anybody is not ready in time, the table ends.
absent = Absent
winners =
    { $names } { $count ->
        [one] wins
       *[other] share the win
    }
the_result = The result
the_rematch = The rematch
rules_of_the_deal = Four players get nine cards each. Four more, the monte, lie face down. From high to low the ranks are 3, 2, Ace, Re, Cavallo, Fante, 7, 6, 5, 4. There are no trumps: follow suit if you can.
rules_of_the_stakes = Only whole points count. In chiamo the partner wins or loses 3, and each opponent 4. Taking all nine tricks is cappotto, and pays more.
amount_a_stake = { $amount } a stake
pace_named =
    { $name ->
        [Relaxed] Relaxed
        [Quick] Quick
       *[Normal] Normal
    } pace
table_for_stakes = This table is for stakes: one stake is worth { $amount }. Nothing is dealt until everybody says that they are ready.
about_a_rated_table = Whoever leaves once the game has started, or runs out of time, ranks last.
the_last_move = The last move
moves = Moves
the_moves_so_far = The moves so far
show_earlier_moves = Show earlier moves
free_seat = Free seat
name_plays_through_application_which = { $name } plays through { $application }, which can see their cards.
a_draw = A draw
the_table_closed_with_no_result = The table closed with no result
you_win = You win!
you_have_given_up = You have given up your seat at the rematch, or are no longer in its book.
settle_up = Settle up
rematch = Rematch
replay_and_audit = Replay and audit
back_to_the_lobby = Back to the lobby
rules_of_the_points = An ace is worth a point. A 3, a 2 and each court card are worth a third. The last trick is worth a point, and takes the monte. Of the 11 points, 6 win. A bidder who gets the monte adds it to their hand, and discards four cards in its place. That is so in chiamo too. The highest bidder wins or loses these stakes:
rules_of_the_duel = Bring your opponent from 2000 life points to 0. You draw a card as your turn starts, unless you hold seven.
rules_of_a_turn = In a turn you may summon one Mei, put buffs under your Mei, and cast or set two spells or traps. Then attack once, or end the turn. In your first turn you must summon, may play one buff, and cannot attack.
rules_of_a_battle = A battle sets the attacker's ATK against the target's DEF. The weaker Mei goes to the graveyard, and its owner loses the difference. A tie loses both. With no Mei to defend, the whole ATK is lost in life points.
rules_of_buffs = A buff counts in one battle and is then spent. Cards that you set face down can answer an attack on you.
how_to_play_game = How to play { $game }
the_rules_of_game = The rules of { $game }
it_ends_the_game_for_everybody = It ends the game for everybody. Once cards are dealt, leaving does not save you from a loss.
leave_this_table = Leave this table?
leave_the_table = Leave the table
watching = Watching
reconnecting = Reconnecting\u2026
rules = Rules
leave = Leave
pace = Pace
decline_this_seat = Decline this seat?
it_is_then_open = It is then open to anybody who has the link.
decline_it = Decline it
declined = Declined.
cancel_this_table = Cancel this table?
it_closes_for_everybody = It closes for everybody, with no result.
cancel_the_table = Cancel the table
waiting_for_players = Waiting for players
kept_for_name = Kept for { $name }
stand_up = Stand up
seat_a_bot = Seat a bot
sit_down = Sit down
decline = Decline
cancel_this_table_button = Cancel this table
my_time_ran_out = Your time ran out, and a move was made for you. Three in a row lose your seat.
waiting_for_a_substitute_until = Absent: { $names }. If nobody comes within { $time }, the table finishes.
you_owe_nothing = You owe nothing for the deals that others have played.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Asked for by { $others }.{ " " }
    }The clock stops once everybody has asked. Anybody can start it again, and so does a move.
pause_the_table = Pause the table?
ask_for_a_pause = Ask for a pause
stop_asking_for_a_pause = Stop asking for a pause
about_being_paused = No clock runs, for up to seven days in all. A move ends the pause.
resume = Resume
waiting_for_a_substitute = Waiting for a substitute\u2026
ready_warning_with_substitutes = Whoever is not ready in time loses their seat.
tag_for_a_pause = Pause?
rules_of_the_signals =
    { $signals ->
        [no] At this table there are no signals.
       *[yes] The leader may add a true signal:
    }
this_table = This table
about_opening_a_seat =
    { $name } is told, and { $taken ->
        [yes] cannot sit down again unless you keep them a seat
       *[no] anybody who may sit here can take it
    }.
open_this_seat = Open this seat?
open_it = Open it
open_the_seat = Open the seat
keep_it_for = Keep it for\u2026
you_can_open_a_kept = You can open a kept seat in { $time }.
seat_was_opened = Your seat at this private table has been opened, so you can no longer see it.
seats = Seats
house_rules =
    Each opponent pays { $solo } for solo, { $solissimo } for solissimo and { $arcisolissimo } for arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }There are no signals.
    }
about_the_forfeit = There is a forfeit. If you leave, miss a Ready or run out of time three times in a row, you cannot win, and you pay each player who stays { $amount } for each deal that nobody plays.
about_substitutes = If a player goes, a substitute can take their seat between deals.
leaving_with_substitutes = Your seat is opened to a substitute. Once cards are dealt, leaving does not save you from a loss.
forfeit_unless_replaced = If the table ends early, even after somebody replaces you, you pay a forfeit of up to { $amount }.
you_pay_a_forfeit_of_amount = You pay a forfeit of { $amount }.
last_call = Press Ready now, or you lose your seat.
with_house_rules = with house rules
why_to_stay = Stay until then: the forfeit goes to those who stay. If somebody sits down, you must say that you are ready, or you count as leaving.
sit_down_again = Sit down again, or you may owe the forfeit.
you_pay_a_forfeit = You pay a forfeit of up to { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Unless you come back, you
       *[no] You
    } cannot win this table.

## Accounts

whoever_has_a_device = Whoever has a device that you lost can still use your account. Keep only the devices, passkeys and apps that you still have.
sign_out_your_other_devices = Sign out your other devices?
sign_out_those_ticked = Sign out those ticked
the_one_that_you_typed = The one that you typed is used up. Without a new one, losing this device loses the account.
get_a_new_recovery_code = Get a new recovery code?
get_a_new_code = Get a new code
the_link_has_not_signed = The link has not signed you in yet
try_again = Try again
this_account_has_been_deleted = This account has been deleted
this_device_is_signed_out = This device is signed out
sign_in_has_ended = Its sign-in as { $name } was ended, or has expired.
go_on_without_it = Go on without it
you_are_in_a_game = You are in a game whose clock keeps running.
only_other_devices =
    You have no recovery code. Only { $devices } can get you back, and if you have lost { $count ->
        [one] it
       *[other] them
    }, the account is gone for good.
no_other_device =
    No other device can manage this account. { $hasCode ->
        [yes] Only a recovery code will get you back, so get a new one unless you are sure that you saved it
       *[no] You will lose it for good
    }.
the_first_device = The first device
unnamed_token = Unnamed token
your_name_decks_and_tokens = Your name, decks and tokens are erased for good. Your past games stay for the others, with no name.
you_leave_your_books_so = You leave your books, so you must be square in each. If you are the treasurer of a book that has other members, first make one of them the treasurer, on the book's Members tab.
delete_your_account = Delete your account?
delete_it_for_good = Delete it for good
your_account_is_deleted = Your account is deleted.
renamed = Renamed.
account = Account
this_browser_was_signed = This browser was signed in with a limited link, and cannot change the account.
your_name = Your name
rename = Rename
recovery_code = Recovery code
about_the_recovery_code =
    It gets your account back if you lose every device. You have { $has ->
        [yes] one
       *[no] none
    }.
replace_my_recovery_code = Replace my recovery code
get_a_recovery_code = Get a recovery code
leaving = Leaving
signed_out = Signed out.
sign_out = Sign out
delete_my_account = Delete my account
a_qr_code_of_the_link = A QR code of the link
sign_in_link = Sign-in link
it_works_once_for_ten_minutes = It works once, for ten minutes. Whoever opens it becomes you.
scan_this_on_the_other_device = Scan this on the other device
can_do_everything = Can do everything
powers_until = { $may }. Ends on { $time }
end_this_token = End this token?
whatever_uses_name_is_signed_out = Whatever uses \u201C{ $name }\u201D is signed out.
end_it = End it
the_token_has_ended = The token has ended.
copy_it_now = Copy it now: it is not shown again
the_new_token = The new token
devices_and_tokens = Devices and tokens
last_used_on_time = Last used on { $time }
not_used_yet = Not used yet
this_browser = This browser
end_name = End { $name }
end = End
sign_in_on_another_device = Sign in on another device
a_token_for_a_bot = A token for a bot
its_name = Its name
my_bot = My bot
it_ends = It ends
when_i_end_it = When I end it
in_a_week = In a week
in_90_days = In 90 days
it_may = It may:
make_the_token = Make the token
i_have_saved_it = I have saved it
the_one_that_you_have = The one that you have stops working at once.
replace_your_recovery_code = Replace your recovery code?
replace_it = Replace it
keep_it_somewhere_safe_outside = Keep it somewhere safe, outside this browser. It signs you in once, and is not shown again.
your_recovery_code = Your recovery code
keep_your_account = Keep your account
if_this_browser_forgets = If this browser forgets you, your games, decks and books go with it. A recovery code gets them back.
not_now = Not now
a_mac = a Mac
name_of_a_device = { $browser } on { $system }
a_browser = A browser
a_device = a device
switch_accounts = Sign out of { $name }, to use { $other }?
signed_in_as_name = Signed in as { $name }.
you_are_signed_in = You are signed in
go_to_the_lobby = Go to the lobby
who_is_playing = Who is playing?
continue = Continue
played_here_before = Played here before?
on_a_device = On a device that is signed in, open Account and choose \u201CSign in on another device\u201D. Or:
recovery_code_or_token = Recovery code or token
sign_in = Sign in
guest = Guest { $number }
registration_key = Invitation link or registration key
this_browsers_token_ends_wherever = This browser's token ends, wherever else it is used too. Decks that are not saved are lost.
get_a_recovery_code_first = Get a recovery code first
sign_out_anyway = Sign out anyway
saved_so_sign_out = I have saved it. Sign out
sign_out_question = Sign out?
this_browser_can_forget = This browser can forget your token, but that does not end it. With no other, you lose the account.
the_server_did_not_answer = The server did not answer
forget_it_here = Forget it here
play_with_no_stakes = Play with no stakes, and keep decks
play_for_stakes_and_write = Play for stakes, and write in books
manage_this_account_and_its_tokens = Manage this account and its tokens
quoted = \u201C{ $text }\u201D
go_back_without_signing_in = Go back without signing in
this_sign_in_cannot_go_on = This sign-in cannot go on
the_client_asked_wrongly = { $name } asked in a way that Mazzo does not allow ({ $error }), and has been given nothing. Going back tells it so.
name_asks_for_an_account = { $name } asks to use your Mazzo account. Make one or sign in, and then choose what to allow.
the_client_cannot_be_trusted = The app that sent you here has been given nothing, and Mazzo will not send you back to it. Its makers need to know this:
let_an_app_in = Let an app in
name_asks_for_your_account = { $name } asks to use your account
about_the_client =
    { $kind ->
        [application] This server's operator has registered this application.
        [site] Mazzo has not checked this site. Go on only if you came from it, and trust it.
       *[other] Mazzo cannot check this program. Go on only if you have just started it yourself.
    }
it_will_know_your_name =
    It will know that you are { $name }.{ $more ->
        [yes] { " " }It may also, unless you untick it:
       *[no] { "" }
    }
it_can_lose_your_money = It can play for money in your name, and you would owe what it loses.
your_seat_will_show_it = Your seat will tell the other players that it can see your cards.
you_can_end_it_later = It cannot rename or delete your account. You can end its access at any time, on your Account page.
deny = Deny
allow = Allow
answered_the_client =
    { $allowed ->
        [yes] You have let it in
       *[no] You have said no
    }
go_back_to_the_app = You can go back to the app or device now, and close this page.
a_device_asks_for_an_account = To let a device or a chat bot in, first make an account or sign in.
the_code_that_it_shows = The code that it shows
only_your_own_device = Go on only if you asked for this code yourself, and your own device or chat shows it. If somebody sent it to you, deny it: they would get into your account.
name_of_a_client =
    { $kind ->
        [loopback] A program on your computer ({ $name })
        [native] The app { $name }
        [device] A device or terminal
       *[other] { $name }
    }
about_ending_a_grant = { $name } will be signed out of your account, even in the middle of a game.
end_this_access = End this access?
the_access_has_ended = The access has ended.
apps_with_access = Apps that use your account
no_apps = None. A site, a chat bot or a terminal appears here once you let it in.
allowed_on_time = Allowed on { $time }.
end_the_access_of_name = End the access of { $name }
enter_a_devices_code = Enter a code from a device
passkey_here_already = This device already has a passkey for your account.
no_passkey_given = The browser gave no passkey. It was cancelled, or this device has none to give.
passkeys_need_https = There are no passkeys here, because browsers allow them only on a page whose address starts with https.
passkeys_need_a_name = There are no passkeys here, because this server's address is a number, and they need a name.
browser_without_passkeys = This browser has no passkeys.
passkey_added = The passkey is added.
about_removing_a_passkey = \u201C{ $name }\u201D will no longer sign you in. Devices that it has signed in stay signed in.
remove_this_passkey = Remove this passkey?
passkey_removed = The passkey is removed.
passkeys = Passkeys
about_passkeys = A passkey signs you in with your fingerprint, face or PIN, on any device that has it.
added_on_time = Added on { $time }.
remove_the_passkey_name = Remove the passkey { $name }
add_a_passkey = Add a passkey
the_passkey_name = The passkey \u201C{ $name }\u201D
sign_in_with_a_passkey = Use a passkey
no_public_address = Passkeys and signing in to other apps do not work here, because this server's operator has not set its public address.
only_at_the_public_address = Passkeys and signing in to other apps work only at { $link }, and this page is open at another address.
go_there_signed_in = Go there with this account
see_your_games = See your games, private ones too, with their stakes and results
see_your_cards = See your cards while you play, and your decks
see_your_books = See your books: who owes what, and why
only_your_name = Know your name, and nothing else
your_cards_mark = Your cards
your_money_mark = Your money

## Mei

start_a_new_deck = Start a new deck
change_this_deck = Change this deck
list_for_a_saved_deck =
    The saved deck \u201C{ $name }\u201D is open.{ $edited ->
        [yes] { " " }Your unsaved changes to it are lost either way.
       *[no] { "" }
    }
which_deck_is_this_list_for = Which deck is this list for?
overwrite_it = Overwrite it
both_the_name = Both the name and the cards differ from those of the saved deck \u201C{ $name }\u201D.
overwrite_the_saved_deck = Overwrite the saved deck?
name_of_the_new_deck = Name of the new deck
deck_stays = \u201C{ $name }\u201D stays as it was saved.
save_as_a_new_deck = Save as a new deck
save_it = Save it
open_a_deck = Open a deck
my_decks = My decks
my_decks_of_other_sets = My decks of other sets
copy_a_ready_made_deck = Copy a ready-made deck
new = New
save_as = Save as\u2026
open_the_newer_version = Open the newer version
size_of_a_deck =
    { $count } { $count ->
        [one] card
       *[other] cards
    }
legal_deck_sizes = of 36 to 55
state_of_a_deck =
    { $state ->
        [saved] \u201C{ $name }\u201D is saved
        [edited] Editing \u201C{ $name }\u201D: changes not saved
        [changed] \u201C{ $name }\u201D was changed on another device
        [deleted] \u201C{ $name }\u201D was deleted on another device: not saved
       *[new] A new deck, not saved
    }
back_from_the_builder =
    Back to the { $page ->
        [find] search
       *[tables] table
    }
the_list_has_changed_since = The list has changed since these faults were found. Read it again.
only_part_of_the_list = Only part of the list is read.
every_line_is_read_but = Every line is read, but the deck is not legal yet.
and_count_more = And { $count } more.
name_of_a_copy = { $name } (copy)
face_down = face down
name_of_a_slot =
    { $zone ->
        [buff] Buff
        [spell] Spell
       *[mei] Mei
    } { $number }
side_of_the_field =
    { $far ->
        [yes] Far
       *[no] Near
    } side: { $name }
play_a_buff =
    Face { $face ->
        [down] down
       *[up] up
    }
shape =
    { $shape ->
        [rock] Rock
        [paper] Paper
       *[scissors] Scissors
    }
ready_for_the_duel = Ready for the duel?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacks your { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) attacks you directly!
may_summon = summon
may_play_spells =
    play { $count } { $count ->
        [one] spell or trap
       *[other] spells or traps
    }
turn_with_moves = Turn { $turn }. Pick a marked card. You can still { $moves }.
turn_without_moves = Turn { $turn }. Nothing is left to play: end the turn.
changed_figures = { $figures } now, { $printed } as printed.
about_attacking = ATK against DEF: the weaker Mei falls. Attacking ends your turn.
about_setting =
    { $castable ->
        [yes] Cast it now, or set
       *[no] It has no use right now, but you can set
    } it for later.
buffs = Buffs
spells = Spells
traps = Traps
one_name_fewer = One { $name } fewer
one_name_more = One { $name } more
my_deck = My deck
replace_your_unsaved_deck = Replace your unsaved deck?
your_changes_to_name_will = Your changes to { $name } will be lost.
keep_both = Keep both
delete_this_deck = Delete this deck?
name_leaves_your_saved_decks = { $name } leaves your saved decks.
delete_it = Delete it
deleted = Deleted. Save it again to undo that.
deck_builder = Deck builder
choose = Choose\u2026
deck_name = Deck name
delete = Delete
duel_a_bot_with_it = Duel a bot with it
this_deck = This deck
save_deck = Save deck
starter = Starter
your_deck = Your deck
build_a_deck = Build a deck
the_duel = The duel
hand_of = { $name }'s hand
back = Back
pick_a_target = { $verb }: pick a green card.
a_card_in_your_graveyard = A card in your graveyard
notices = Notices
the_list_is_read = The list is read.
no_card_in_that_list = No card in that list could be read, so the deck is as it was.
or_paste_a_list = Or paste a list
read_the_list = Read the list
a_face_down_card = A face-down card
cards_in_hand = Hand { $hand_size }
cards_in_deck = Deck { $deck_size }
life = life
cards_in_graveyard = Graveyard { $length }
graveyard_of = { $name }'s graveyard
the_face_down_card = the face-down card
summon = Summon
set_face_down = Set face down
cast = Cast
activate = Activate
attack_directly = Attack directly
attack = Attack
end_turn = End turn
let_the_battle_happen = Let the battle happen
it_was_saved_on_another = It was saved on another device after you opened it here.
this_deck_has_changed = This deck has changed
replace_that_version = Replace that version
throw_first = Bring your opponent's life to 0. First, rock, paper, scissors: the winner starts.
pick_a_marked_face_down = Pick a marked face-down card to answer.
no_face_down_card = No face-down card of yours can answer.
summon_first = Your turn. Pick a Mei to summon from your hand: a card with ATK and DEF.
play_buffs = play buffs
use_a_set_card = use a set card
attack_with_a_mei = attack with a Mei on your field
it_goes_under_a_mei = It goes under a Mei of yours: face down hides it.
it_is_not_your_turn = It is not your turn to play it.
it_is_used_by_itself = It is used by itself, in a battle.
it_has_nothing_to_act = It has nothing to act on now.
only_a_face_down_spell = Only a face-down spell or trap can answer an attack.
nobody_attacks_in_their_first_turn = Nobody attacks in their first turn.
you_have_summoned = You have summoned in this turn already.
your_three_mei_slots_are_full = Your three Mei slots are full.
both_your_spell_slots_are_full = Both your spell slots are full.
you_have_played_two_spells = You have played two spells or traps in this turn.
your_first_turn_allows_only = Your first turn allows only one buff.
each_of_your_mei = Each of your Mei has a buff already.
it_needs_a_mei = It needs a Mei on your field.
part_of_a_file = { $kind }
spell_or_trap = { $kind }
continuous = continuous

## Books

how_to_verify_a_book = To trust nobody, run { $command } on the bundle, which has the book and all its tables. A receipt lets you show later that nothing up to today was changed.
in_all_you_owe_amount = In all, you owe { $amount }.
in_all_you_are_owed_amount = In all, you are owed { $amount }.
about_consent = Without this, the treasurer can charge any member without asking. Once it is on, it stays on.
invitation_to_a_book = An invitation to \u201C{ $name }\u201D
facts_of_a_book =
    This book has { $count } { $count ->
        [one] member
       *[other] members
    }, and is kept in { $currency } by { $treasurer }.
what_a_book_is = A book is a group's running account of stakes. Its members see each other's names and balances. You can leave whenever you are square.
wins_and_losses_differ =
    That is { $amount } more { $moreWon ->
        [yes] won than lost
       *[no] lost than won
    }. They must be equal.
won_or_lost_by =
    { $name } { $way ->
        [won] won
       *[lost] lost
    }
about_a_write_off = { $from } owes { $to } { $amount }. A deleted account can neither pay nor be paid here, so this cancels the debt. It cannot be undone.
from_pays_to_amount = { $from } pays { $to } { $amount }
part_to_be_confirmed = Of that, { $amount } is to be confirmed
to_undo_line = To undo { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } it
withdraw_or_reject_this =
    { $own ->
        [yes] Withdraw
       *[no] Reject
    } this?
the_book_is_now_called_name = The book is now called \u201C{ $name }\u201D.
another_device_has_changed_this = Another device has changed this
replace_that_with_mine = Replace that with mine
this_cannot_be_undone = This cannot be undone.
undoes_line = Undoes { $line }
the_treasurer_can_charge_any = The treasurer can charge any member without asking, so the members must trust them.
kind_of_line =
    { $kind ->
        [payment] Payment
        [payment-reversal] Payment reversed
        [reversal] Line reversed
        [dispute] Dispute
        [result] Game played elsewhere
       *[adjustment] Adjustment
    }
written_off = Written off: the account was deleted
round_round_of_a_table = Round { $round } of a table
reference_to_a_line = \u201C{ $title }\u201D ({ $time })
the_same_is_already_waiting = The same is already waiting for approval.
the_same_was_entered_on_time = The same was entered on { $time }.
balances = Balances
each_members_balance = Each member's balance
player = Player
won = Won
balance = Balance
tag_for_you = you
treasurer = treasurer
tables = Tables
none_yet = None yet.
show_earlier_tables = Show earlier tables
is_the_book_right = Is the book right?
checking_every_line_and_every_table = Checking every line and every table\u2026
book_is_sound = Yes, by the server's own check: every line keeps the book's rules, and every table was fair.
book_is_not_proved = Not proved: a check failed, or a table is missing.
the_checks = The checks
download_the_bundle = Download the bundle
download_a_receipt = Download a receipt
owed = Owed
lines = Lines
add_a_game = Add a game
members = Members
audit = Audit
new_table_in_this_book = New table in this book
this_book = This book
you_are_no_longer = You are no longer a member of this book.
this_book_is_closed = This book is closed, and has no members.
no_longer_a_member = No longer a member
closed = Closed
proposals_waiting_to_approve = { $proposals_waiting } to approve
waiting_for_your_approval = Waiting for your approval
older_books = Older books
my_books = My books
a_book_is_a_groups = A book is a group's running account. Mazzo keeps accounts and moves no money.
my_lines_in_all_my_books = My lines in all my books
open_a_book = Open a book
name = Name
thursday_club = Thursday club
open_book = Open book
that_invite_link_does_not_work = That invite link does not work. Ask a member for a new one.
join_the_book = Join the book
invite_link = Invite link
this_book_needs_a_treasurer = This book needs a treasurer
its_treasurer_has_deleted_their_account = Its treasurer has deleted their account. Any member can take over, and nobody can join until one does.
become_the_treasurer = Become the treasurer
you_then_run_the_book = You then run the book: its settings, its members and its invite link. Agree on it with the others first.
you_are_the_treasurer = You are the treasurer.
make_treasurer = Make treasurer
they_then_run_the_book = They then run the book, and only they can hand it back.
name_is_the_treasurer = { $name } is the treasurer.
remove = Remove
they_lose_the_book = They lose the book and its tables, and the invite link is replaced. Their balance stays: { $balance }.
name_is_removed = { $name } is removed.
close_this_book = Close this book
everybody_must_be_square = Everybody must be square. You leave it, and nobody can join it again. You keep your own lines, so download the whole statement first if you want it.
the_book_is_closed = The book is closed.
leave_this_book = Leave this book
you_must_be_square = You must be square. You keep your own lines, and need an invite to come back.
you_have_left_the_book = You have left the book.
newcomers = Newcomers
the_book_is_closed_to_newcomers = The book is closed to newcomers.
anybody_who_has_the_invite = Anybody who has the invite link can join.
get_a_new_link = Get a new link
any_earlier_link_stops_working = Any earlier link stops working.
there_is_a_new_invite_link = There is a new invite link.
close_to_newcomers = Close to newcomers
nobody_can_join_until = Nobody can join until you get a new link. Its members go on as before.
closed_to_newcomers = Closed to newcomers.
settings = Settings
fill_in_what_name_won = Fill in what { $name } won or what they lost, not both.
fill_in_who_won = Fill in who won and who lost.
propose_this = Propose this?
propose_it = Propose it
a_game_played_elsewhere = A game played elsewhere
what_it_was = What it was
another_game = Another game
no_game = No game: an adjustment
when = When
description = Description
at_annas_kitchen_table = At Anna's kitchen table
in_unit = In { $unit }
lost = Lost
propose = Propose
counts_once_confirmed = { $what }. It counts once { $name } confirms it.
ask_for_this_to_be_confirmed = Ask for this to be confirmed?
ask = Ask
record_this_payment = Record this payment?
record_it = Record it
recorded_on_time = Recorded on { $time }: { $what }.
write_off_this_debt = Write off this debt?
write_it_off = Write it off
the_debt_is_written_off = The debt is written off.
write_off = Write off
deleted_account = Deleted account
to_be_confirmed = To be confirmed
i_have_paid = I have paid
mark_as_paid = Mark as paid
who_should_pay_whom = Who should pay whom
everybody_is_square = Everybody is square.
record_another_amount = Record another amount
paid_by = Paid by
paid_to = Paid to
amount_in_unit = Amount in { $unit }
note = Note
optional = Optional
record_payment = Record payment
played_on_date = Played on { $date }
proposed_by = From { $name }, { $time }
you_confirm_that_you_got_cost = You confirm that you got { $cost }
it_costs_you_cost = It costs you { $cost }
approve_this = Approve this?
approve_it = Approve it
approved = Approved. It still waits for { $names }.
it_is_entered_in_the_book = It is entered in the book.
it_will_not_be_entered = It will not be entered.
waiting_for_you = Waiting for you
waiting_for_approval = Waiting for approval
withdraw = Withdraw
reject = Reject
cannot_be_entered = Cannot be entered: it names a deleted account
waits_for_names = Waits for { $names }
approve = Approve
entered_in_another_way = Entered in another way, or a player in it deleted their account
withdrawn = Withdrawn
rejected_by_name = Rejected by { $name }
not_entered = Not entered
show_earlier_proposals = Show earlier proposals
always_need_consent = Always need consent?
turn_it_on = Turn it on
saved = Saved.
highest_stake_in_unit = Highest stake, in { $unit }
no_limit = No limit
save = Save
always_need_the_consent = Always need the consent of those whom a line costs
download_spreadsheet = Download spreadsheet
download_csv = Download CSV
statement = Statement
from = From
until = Until
you_ask_to_undo_it = You ask to undo it.
dispute_this_line = Dispute this line?
dispute_it = Dispute it
what_is_wrong_with_it = What is wrong with it?
no_reason_given = No reason given
that_will_be_owed_again = That will be owed again.
reverse_this_payment = Reverse this payment?
reverse_it = Reverse it
the_payment_is_reversed = The payment is reversed.
reversed = Reversed
disputed = Disputed
reverse = Reverse
dispute = Dispute
by_name = By { $name }
approved_by_names = Approved by { $names }
show_earlier_lines = Show earlier lines
balances_at_both_ends = Balances at both ends of the period
opening = Opening
closing = Closing
you = You
tag_for_a_deleted_account = deleted account
former_member = former member
a_stake_is_at_most_amount = A stake is at most { $amount }.
a_stake_can_be_any_amount = A stake can be any amount.
nobody_can_be_made = Nobody can be made to owe what they did not play for or agree to, not even by the treasurer.
another_member = Another member
a_payment = { $from } paid { $to } { $amount }
that_takes_effect_once_all = That takes effect once all who lose by it have approved.
that_costs_only_you_so = That costs only you, so it takes effect at once.
proposed = Proposed. It waits for { $names }.
repeat_of_an_attempt = If that was your attempt that got no answer, repeating it counts only once.
counts_twice = This would count a second time.
a_tables_forfeit = A table's forfeit

## My games

i_won =
    You { $count ->
        [one] won
       *[other] shared the win
    }
others_won = { $names } won
no_winner =
    { $reason ->
        [cancelled] Cancelled
        [never_filled] Never started
        [completed] A draw
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] No result
    }
count_of_stakes =
    { $figure } { $count ->
        [one] stake
       *[other] stakes
    }
any = Any
my_games = My games
filters = Filters
game = Game
played_with = Played with
book = Book
no_finished_game_fits = No finished game fits.
loading = Loading\u2026
download_them_all = Download them all
press_a_game_to_replay_it = Press a game to replay it.
show_earlier_games = Show earlier games

## Mediatore

call_this_card = Call the { $card }?
call_it = Call it
score_heading =
    Score{ $count ->
        [0] { "" }
        [one] , over { $count } deal
       *[other] , over { $count } deals
    }
deal = Deal
part_with_a_card =
    { $phase ->
        [give] Give
       *[discard] Discard
    } the { $card }
name_of_a_suit =
    { $suit ->
        [D] denari (coins)
        [C] coppe (cups)
        [S] spade (swords)
       *[B] bastoni (clubs)
    }
discard_alone = The card that you called was in the monte, so you play alone. Discard { $count } cards into the monte.
discard =
    Discard { $count }{ $count ->
        [4] { "" }
       *[other] { " " }more
    } { $count ->
        [one] card
       *[other] cards
    } into the monte. Whoever takes the last trick gets their points.
ready_for_a_deal =
    Ready for the { $round ->
        [0] first
       *[other] next
    } deal?
signal_knock = knock
signal_fly = fly
signal_stroke = stroke
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Ace
       *[other] { $rank }
    } of { $suit }
which_deal =
    Deal { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }of { $deals }
    }
the_card_table = The card table
takes_it = Takes it
the_monte_shown = The monte, shown
monte = Monte
deck = Deck
called = Called: { $card }
from_the_monte = From the monte
in_the_monte = In the monte
last_trick = Last trick: { $name }
dealer = Dealer
pass = Pass
partner = Partner
giver = Giver
points_in_short = pt
show_earlier_deals = Show earlier deals
the_score_sheet = The score sheet
total = Total
pick_a_card_in_your_hand = Pick a card in your hand
signal_with_your_lead = Signal with your lead
no_signal_to_the_others_optional = No signal to the others (optional)
hand = Hand
where_to_cut = Where to cut
cut_at_at = Cut at { $at }
wins_or_loses_pays = wins or loses { $pays }
ready = Ready
high_to_low = High to low: 3, 2, A, R, C, F, 7 to 4.
cut_the_deck_before_the_deal = Cut the deck before the deal. One place is as good as another.
bid_if_you_can_take = Bid if you can take 6 of the 11 points, or pass. 3s, 2s and aces are strong. The monte is 4 spare cards.
call_a_partner = Call a card that you lack, such as a 3, the highest. Its holder becomes your secret partner.
call_a_card = Call a card that you lack, such as a 3, the highest. Its holder must hand it to you.
give_name_one_card = Give { $name } one card, in return for the one that you called.
you_lead = You lead: play any card. The highest of its suit takes the trick. { $order }
follow_suit = Follow suit: play one of your { $suit }. { $order }
you_have_no_suit_so = You have no { $suit }, so play any card. It cannot take the trick.
not_your_turn = It is not your turn. { $prompt }
no_card_is_played_yet = No card is played yet. { $prompt }
the_card_cannot_be_played = The { $card } cannot be played: you hold { $suit }, and must follow suit.
a_signal_must_be_true = A signal must be true, and \u201C{ $signal }\u201D is not, after the { $card }.
chiamo_pays = 5, or 12 alone
chiamo_means = Call a card: its holder is your secret partner.
mediatore_pays = 22 or 24
mediatore_means = Alone, with the monte and a card that you call.
solo_means = Alone, with the monte.
solissimo_means = Alone. You only look at the monte.
arcisolissimo_means = Alone. Nobody sees the monte.
knock_means = play your highest and lead it back
fly_means = I have no more of this suit
stroke_means = I have one or two low ones left
forfeit = Forfeit

## Ratings

rated_games =
    { $games } rated { $games ->
        [one] game
       *[other] games
    }{ $provisional ->
        [yes] , provisional
       *[no] { "" }
    }
rating_from_games = { $rating } from { $games }
this_game_has_changed_no_rating = This game has changed no rating.
ratings = Ratings
about_the_question_mark = A ? marks a provisional rating.
provisional = Provisional
games = Games
show_provisional_ratings = Show provisional ratings
a_rating_is_provisional = A rating is provisional, and has a ?, until enough games have settled it.
nobody_has_finished_a_rated = Nobody has finished a rated game of { $game } yet.
nobody_has_an_established_rating = Nobody has an established rating at { $game } yet.
show_more_players = Show more players
my_profile = My profile
no_rated_game_yet = No rated game yet.
recent_games = Recent games
none_that_you_can_see = None that you can see.
show_more_games = Show more games
the_rating_went_from_start = The rating went from { $start } to { $rating }. The last game changed it by { $change }.

## Replays

how_to_verify_a_table = To trust nobody, download the export and run { $command } on it.
no_card_was_dealt = No card was dealt at this table, so there is nothing to replay.
round_and_deal = { $round }: deal { $deal }
round_without_a_deal = { $round }: not scored
link_with_an_invite = This table is private. The link holds its invite, so whoever has the link sees the whole table. The address in your browser's bar does not.
link_without_an_invite = This table is private, so the link works only for its players and the members of its book. Ask a player for one that works for anybody.
life_points = Life points
stakes = Stakes
title_over_the_game = { $title } over the game. The list below gives them at this move.
passed = Passed:
failed = FAILED:
checking = Checking\u2026
was_it_fair = Was it fair?
fair = Fair: every check passed. No shuffle or move was changed.
not_proved = Not proved: a check failed.
checked_by_this_browser = Checked by this browser
no_webcrypto = Nothing: browsers offer WebCrypto only over https or on localhost.
the_servers_audit = The server's audit
download_the_export = Download the export
game_replay = { $game } replay
replay_controls = Replay controls
first_move = First move
previous_move = Previous move
pause = Pause
play = Play
next_move = Next move
last_move = Last move
move_step_of_length = Move { $step } of { $length }
round = Round
seen_by = Seen by
all_hands = All hands
share = Share
link_to_this_move = Link to this move
event_version_does_not_match = Event { $version } does not match its hash.
the_hash_chain_of_length = The hash chain of { $length } events is whole.
seed_is_wrong = Round { $round }'s seed does not lead back to the commitment.
every_seed_leads_back = Every seed leads back to the commitment that was made before anyone sat down.

## Card sets

faults_in_a_sheet =
    { $file } has { $count } { $count ->
        [one] fault
       *[other] faults
    } to mend{ $more ->
        [yes] , of which the first are shown
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] card
       *[other] cards
    }, with no fault{ $notes ->
        [yes] , but read the notes below
       *[no] { "" }
    }.
file_not_text = The file is { $why }.
every_card_has_both = Every card has both. Its kind is mei, buff, spell or trap.
for_a_mei = For a Mei. A buff raises one of the two.
for_a_spell_or_trap = For a spell or trap. At most one may need a target.
yes_for_a_spell = Yes, for a spell that stays in play. It has only aura and upkeep.
a_ready_made_deck = A ready-made deck of 36 to 55 cards, with each card's copies.
life_points_and_cards = Life points and cards.
a_meis_attack_and_defense = A Mei's attack and defense, for this turn. Or: opponent.
an_opposing_card = An opposing card. Or: buff, spell.
a_mei_goes_back = A Mei goes back to the hand. Or: own.
from_your_graveyard_a_mei = From your graveyard, a Mei to the field or a card to your hand.
ends_the_attack_on_you = Ends the attack on you.
changes_every_mei_of_that_side = Changes every Mei of that side.
as_each_of_your_turns_starts = As each of your turns starts. Or: damage.
how_to_write_a_card = How to write a card
columns = Columns
rows_above_the_header = Rows above the header can give the set's name and max_copies. A row or column that starts with # is a comment.
effects = Effects
nothing_is_saved_yet = Nothing is saved yet.
duel_a_friend = Duel a friend
duel_a_bot = Duel a bot
download = Download
link_to_share = Link to share
that_file_is_over_1_mb = That file is over 1 MB. Take any pictures out of it, or save it as CSV.
untitled = Untitled
the_set_is_saved = The set is saved.
name_leaves_your_list = { $name } leaves your list. Its link, and the decks and games that use it, go on working.
remove_this_set = Remove this set?
remove_it = Remove it
removed = Removed.
design_a_card_set = Design a card set
write_one_card_on_each = Write one card on each row of a spreadsheet. You see how they look before anything is saved.
download_a_template = Download a template
download_the_starter_set = Download the starter set
your_sheet = Your sheet
my_sets = My sets
remove_name = Remove { $name }
choose_it_again_or_another = Choose it again, or another
save_this_set = Save this set

## Joining a server

this_server_is_private = This server is private
about_a_private_server = Only its members can see its players and games. To join, you need an invitation from whoever runs it.
you_are_invited = You are invited
about_an_invitation = Choose the name that the other players will see. The invitation works once.
join_this_server = Join
invited_while_signed_in = This browser is already signed in as { $name }. An invitation is for making a new account.
keep_this_account = Keep this account
sign_out_and_join = Sign out, and make a new account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = That name could pass for the server's own. Choose another.
refused_invitation_spent = That invitation has been used, or has expired. If you used it, sign in. Otherwise, ask whoever runs this server for a new one.

## Blocks, reports and what the operator did

block = Block
unblock = Unblock
report = Report
block_or_report = Block or report a player
block_name = Block { $name }?
about_blocking = Their invitations stop reaching you, those already sent too, and you are never matched with them. They are not told. You can undo it on your Account page.
you_have_blocked_name = You have blocked { $name }.
you_have_unblocked_name = You have unblocked { $name }.
blocked_players = Blocked players
you_have_blocked_nobody = You have blocked nobody.
report_name = Report { $name }
about_reporting =
    Whoever runs this server reads your report, with your name{ $atTable ->
        [yes] {" "}and a link to this table
       *[no] {""}
    }. The player is not shown it.
what_happened = What happened
send_the_report = Send the report
the_report_is_sent = Your report is sent.
this_cannot_be_blank = Write something here.
you_are_suspended = Whoever runs this server has suspended your account: \u201C{ $reason }\u201D
what_a_suspended_player_can_do = You cannot play, but you can still see your games and settle your books.
your_name_is_locked = Whoever runs this server has erased and locked your name, so you cannot choose another.
what_the_operator_did = What the operator did
see_the_table = See the table
show_more = Show more
an_act_of_the_operator =
    { $action ->
        [suspend] Account suspended
        [lift_suspension] Suspension lifted
        [lock_name] Name locked
        [unlock_name] Name unlocked
        [erase_name] Name erased
        [issue_token] New token issued
        [end_token] Token ended
        [end_all_tokens] All tokens ended
        [purge] Storage purged
        [void_round] Round voided
        [close_table] Table closed
        [hide_table] Table hidden
        [show_table] Table shown again
        [unrate_table] Table taken out of the ratings
        [erase_table_name] Table's name erased
        [retry_audit] Audit run again
        [dismiss_audit] Failed audit dismissed
        [hand_over_book] Book given a new treasurer
        [create_application] Application added
        [rotate_application_key] Application's key replaced
        [suspend_application] Application suspended
        [resume_application] Application's suspension lifted
        [change_redirects] Application's redirects changed
        [create_invitation] Invitation made
        [withdraw_invitation] Invitation withdrawn
        [resolve_report] Report resolved
        [dismiss_report] Report dismissed
        [reopen_report] Report reopened
        [retry_job] Job run again
        [dismiss_job] Failed job dismissed
        [rotate_signing_key] Signing key replaced
       *[other] { $action }
    }
storage = Storage
size_of_most = { $size } of { $most }
added_today = Added today
card_sets = Card sets
about_my_storage = Past a quota you can start nothing new, but your games finish and your books can be settled.
slowed_past_the_quota = You are past your storage quota, so this server takes your changes slowly. Try again in { $minutes } min.
too_often = You have done that as often as this server allows for now. Try again in { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Closed by the operator
        [work_limit] Stopped at the bots' limit
       *[other] { finished }
    }
hidden = Hidden
this_table_is_hidden = Whoever runs this server has hidden this table from outsiders.
hidden_so_no_invites = Whoever runs this server has hidden this table, so nobody else can be invited.
taken_out_of_the_ratings = The operator has taken this game out of the ratings, and what it changed is given back.
games_taken_out_of_a_rating =
    The operator has taken { $count ->
        [one] one game
       *[other] { $count } games
    } out of the ratings. The chart shows each giving back as a step.

## The operator's console

operators_console = Operator's console
operators_token = Operator's token
about_the_operators_token = This is for whoever runs the server. The token is the setting MAZZO_OPERATOR_TOKEN. This browser does not store it, so a reload or another tab asks again.
not_the_operators_token = That is not this server's operator's token.
open_the_console = Open the console
lock_the_console = Lock
health = Health
players = Players
reports = Reports
applications = Applications
failures = Failures
log = Log
status = Status
reason = Reason
reason_if_any = Reason (optional)
players_read_the_reason = The players whom this touches can read the reason. It is logged for good, so put no names in it.
that_is_done = Done.
no_acts = The operator has done nothing here yet.
the_store_is_down = The store takes no writes. Nobody can play until it does.
the_store_is_nearly_full = The store is nearly full. New tables, uploads and registrations are refused. Purge under Storage, or raise the memory limit.
the_archive_is_down = The archive of finished tables cannot be used.
the_archive_lacks_tables =
    The archive lacks { $count ->
        [one] one finished table
       *[other] { $count } finished tables
    }.
this_server = This server
memory = Memory
the_store = Store
the_archive = Archive
up_or_down =
    { $up ->
        [yes] Working
        [no] Not working
       *[none] Not used yet
    }
who_can_read = Who can see the games
members_only = Members only
no_memory_limit = The store has no memory limit, so Mazzo cannot tell when it is nearly full.
work_that_waits = Work that waits
open_reports = Open reports
failed_jobs = Failed jobs
failed_audits = Failed audits
oldest_waiting_job = Age of the oldest job
lag_of_the_log = Delay of feeds and audits
name_or_id = Name or id
only_under_suspension = Only the suspended
only_from_one_address = These registered from one address in the last day.
show_everybody = Show everybody
nobody_fits = No player fits.
under_suspension = suspended
name_locked = name locked
of_an_application = through an application
registered_on_time = Registered on { $time }.
others_from_this_address = All who registered from the same address
suspend = Suspend
about_suspending = They can no longer play or make anything. A round in play ends as if they had left, and their debts stand. You can lift it later.
lift_the_suspension = Lift the suspension
about_lifting = They can play again. The seats that they lost are not given back.
erase_the_name = Erase the name
about_erasing_a_name = The name is gone for good, in past games too. They can choose another. To stop that, lock the name.
lock_the_name = Lock the name
about_locking_a_name = The name is erased for good, and they cannot choose another until you unlock it.
unlock_the_name = Unlock the name
about_unlocking_a_name = They can choose a name again.
purge = Purge
about_purging = This deletes for good their tables, books, card sets, decks, webhooks and reports, but for those that somebody else's game or book depends on. The account stays.
purged = Purged. Tables: { $tables }. Books: { $books }. Card sets: { $sets }. Decks: { $decks }.
end_the_token = End the token
end_all_tokens = End all tokens
about_ending_all_tokens = This also ends their codes and grants, and removes their passkeys. They have no way back in until you issue a token.
issue_a_token = Issue a token
about_issuing_a_token = This is for a player who is locked out. It ends all their tokens, codes and grants, and removes their passkeys. Whoever has the new token has the account.
how_to_use_an_issued_token = Give it to the player alone. They type it under \u201C{ recovery_code_or_token }\u201D to sign in.
report_open = Open
report_resolved = Resolved
report_dismissed = Dismissed
no_reports = No reports.
reported_by = Reported by { $name }
erased_with_its_account = (The text was erased with an account.)
resolve = Resolve
about_resolving = This says that you have dealt with the report, and does nothing to the player. Whoever sent it can read your reason.
dismiss_the_report = Dismiss
about_dismissing_a_report = This says that the report needs no action. Whoever sent it can read your reason.
reopen = Reopen
about_reopening = The report goes back into the queue. Whoever sent it can read your reason.
table_with_tag = Table { $tag }
no_table_fits = No table fits.
created_it = created it
has_an_invitation = invited
latest_moves = Latest events, newest first
entropy_given = Public text given for the shuffle: \u201C{ $text }\u201D
table_is_gone = There is no such table. It may have been purged.
close_the_table = Close the table
about_closing_a_table = The table ends for good. A round in play is voided with no stakes, and earlier rounds stand. It counts in no rating.
void_the_round = Void the round
about_voiding = The round in play is called off, with no stakes. If the table has more rounds to play, it deals again. Whoever can see the table can read your reason.
hide_the_table = Hide the table
about_hiding = Only its players and the members of its book can then find or read it, and its invite link stops working. You can show it again.
show_the_table = Show the table
about_showing = Whoever could see it before can see it again.
take_out_of_the_ratings = Take out of the ratings
about_taking_out = Each player's rating gets back what this table changed. This cannot be undone.
erase_the_tables_name = Erase the table's name
about_erasing_a_tables_name = The name is gone for good, from its rematches too.
book_with_tag = Book { $tag }
treasurer_is_name = Treasurer: { $name }
book_has_no_members = This book has no members.
about_handing_over = They then run the book. Whoever ran it stays a member, and no balance changes.
invite_somebody = Invite somebody
about_inviting = You get a link that lets one person register, within 30 days.
whom_it_is_for = Whom it is for (optional)
a_link_for_this_machine_only = This link works only on the server's own machine. Set the server's public address, or open the console at the address that players use.
no_invitations = No invitations.
invitation_used_by = Used by { $name }
state_of_an_invitation =
    { $status ->
        [open] Not used yet. It works until { $time }.
        [expired] Expired on { $time }.
       *[used] Used.
    }
about_withdrawing = Its link stops working.
add_an_application = Add an application
about_applications = An application, such as a chat bot, gets a key with which it makes players and acts for them.
no_applications = No applications.
its_key = Its key
about_a_key = Whoever has this key can act for all the application's players.
replace_the_key = Replace the key
about_replacing_a_key = The old key ends at once, so the application stops until it is given the new one.
about_suspending_an_application = Its key and its players' tokens are refused, while their clocks keep running. Its grants and links end for good.
about_resuming_an_application = Its key and its players' tokens work again.
set_the_redirects = Set the redirects
about_redirects = Players who sign in to the application with Mazzo can be sent back only to these addresses.
one_address_a_line = Addresses, one on each line
nothing_has_failed = None.
attempts_until_time = Attempts: { $count }. The last was on { $time }.
run_it_again = Run it again
about_retrying = It runs again now, and leaves the list if it succeeds.
it_runs_again = It runs again now.
dismiss_the_job = Dismiss the job
about_dismissing_a_job = It is never tried again, and its work stays undone.
dismiss_the_audit = Dismiss the audit
about_dismissing_an_audit = It leaves the list. The table is not changed, and anyone who audits it still finds the problem.
about_the_storage_list = Largest first. Select accounts to suspend and purge them together.
nothing_is_stored = Nobody has stored anything yet.
an_application = application
parts_of_storage = Tables { $tables } \xB7 books { $books } \xB7 card sets { $sets } \xB7 today { $today }
select_name = Select { $name }
select_all_from_address = Select all from address { $address }
select_none = Select none
count_selected = { $count } selected
suspend_and_purge = Suspend and purge
about_suspending_and_purging =
    This suspends { $count ->
        [one] this account, and deletes for good all that it made
       *[other] these { $count } accounts, and deletes for good all that they made
    } and nobody else depends on. Check the names, since friends and a club can share an address:
suspending_done_of_count = Suspending: { $done } of { $count }. Keep this tab open.
purging_done_of_count = Purging: { $done } of { $count }. Keep this tab open.
stopped_at_name = It stopped at { $name }, and can be run again. { $why }
`,it:`## Every page

language_name = Italiano
language = Lingua
points =
    { $count ->
        [one] punto
       *[other] punti
    }
my_balance =
    { $side ->
        [debt] Devi { $amount }
        [credit] Ti spettano { $amount }
       *[square] Sei in pari
    }
a_balance =
    { $side ->
        [debt] deve { $amount }
        [credit] deve avere { $amount }
       *[square] in pari
    }
not_an_amount =
    Scrivi un importo in { $unit } maggiore di zero, { $decimals ->
        [0] senza decimali
       *[other] con al massimo { $decimals } decimali
    }, ad esempio { $example }.
main = Principale
decks = Mazzi
books = Registri
working = Un momento\u2026
dismiss = Chiudi l\u2019avviso
how_it_went = Com\u2019\xE8 andata
done = Fatto
currency = Valuta
points_no_money = Punti, senza denaro
that_did_not_work = Non ha funzionato
copied = Copiato
copy = Copia
close = Chiudi
the_page_loads_again = La pagina viene ricaricata, e ci\xF2 che hai scritto nei suoi moduli va perso.
change_the_language_now = Cambiare lingua adesso?
change_it = Cambiala

## The server's refusals, reworded for players: by reason, by field or by code

refused_code_not_valid = Il link o il codice \xE8 sbagliato, scaduto o gi\xE0 usato. Chiedine uno nuovo.
refused_unauthenticated = L\u2019accesso di questo browser non \xE8 pi\xF9 valido.
refused_insufficient_scope = Questo browser \xE8 entrato con un link limitato, che non lo permette.
refused_registration_closed = Questo server richiede un invito o una chiave di registrazione ancora validi. Chiedi a chi lo gestisce.
refused_forbidden = Non hai il permesso di farlo.
refused_not_found = Non c\u2019\xE8 pi\xF9.
refused_no_such_player = Questo account non esiste. Potrebbe essere stato eliminato.
refused_no_such_table = Questo tavolo non esiste, oppure \xE8 privato. Chiedi il link di invito a chi ci gioca.
refused_table_hidden = { hidden_so_no_invites }
refused_no_such_book = Questo registro non esiste, oppure non ne fai parte. Chiedi il link di invito a un membro.
refused_no_such_listed_card_set = Questo set di carte non esiste.
refused_seat_reserved = I posti liberi sono riservati ad altre persone.
refused_members_only = A questo tavolo siedono solo i membri del suo registro.
refused_stake_too_high = Il registro non ammette pi\xF9 la posta di questo tavolo.
refused_stake_no_longer_allowed = { refused_stake_too_high }
refused_seat_taken = Quel posto \xE8 appena stato preso.
refused_table_full = { refused_seat_taken }
refused_already_seated = Hai gi\xE0 un posto a questo tavolo.
refused_not_seated = Non hai un posto a questo tavolo.
refused_already_started = La partita \xE8 iniziata, quindi non si pu\xF2 annullare.
refused_stale_decision = La partita \xE8 andata avanti. Guardala di nuovo.
refused_not_your_turn = { refused_stale_decision }
refused_illegal_move = { refused_stale_decision }
refused_unknown_version = { refused_stale_decision }
refused_table_not_playing = Questo tavolo \xE8 concluso.
refused_table_not_finished = Non c\u2019\xE8 niente da rivedere finch\xE9 un giro non \xE8 finito.
refused_invalid_deck = Questo mazzo non si pu\xF2 usare qui. Scegline un altro.
refused_player_in_round = Hai una partita in corso. Prima finiscila o lasciala.
refused_member_in_play = Una partita di questo registro \xE8 ancora in corso. Aspetta che finisca.
refused_hand_over_before_deleting = Tieni la cassa di un registro che ha altri membri. Aprilo da Registri e affida prima la cassa a un altro membro.
refused_still_treasurer = Prima affida la cassa a un altro membro.
refused_settle_before_deleting = Hai ancora un debito o un credito in un registro. Prima saldalo.
refused_other_members = Ora il registro ha altri membri, quindi non si pu\xF2 chiudere.
refused_player_deleted = Riguarda un account eliminato, quindi non si pu\xF2 pi\xF9 registrare.
refused_not_entitled = Pu\xF2 registrarlo solo chi ci rimette, oppure chi tiene la cassa se non ci guadagna.
refused_consent_needed = In questo registro pu\xF2 registrarlo solo chi ci rimette.
refused_write_off_too_large = Nel frattempo il debito \xE8 cambiato. Guardalo di nuovo.
refused_overpayment = \xC8 pi\xF9 del debito di chi paga, o pi\xF9 del credito di chi riceve.
refused_pays_themselves = Non si paga a s\xE9 stessi. Scegli due membri diversi.
refused_proposal_closed = Nel frattempo la proposta \xE8 stata registrata, respinta o ritirata.
refused_already_reversed = La voce \xE8 gi\xE0 stata stornata.
refused_changes_no_balance = Non cambierebbe nessun saldo.
refused_balance_too_large = Porterebbe un saldo oltre il massimo che un registro pu\xF2 contenere.
refused_in_the_future = La data \xE8 nel futuro.
refused_range_backwards = Il periodo finisce prima di iniziare.
refused_precondition_failed = Nel frattempo \xE8 cambiato su un altro dispositivo. Prima riaprilo.
refused_too_large = \xC8 troppo lungo per essere inviato.
refused_rate_limited = Troppe richieste insieme. Aspetta un minuto e riprova.
refused_field_amount = L\u2019importo \xE8 troppo piccolo o troppo grande.
refused_field_amounts = { refused_field_amount }
refused_field_stake = { refused_field_amount }
refused_field_max_stake = { refused_field_amount }
refused_field_name = Scrivi un nome, su una sola riga.
refused_invalid_request = Uno dei dati inseriti non \xE8 valido. Controllalo e riprova.
refused_forfeit_pending = Sei a un tavolo con una penale. Aspetta che finisca.
refused_removed_from_the_table = Chi ha creato il tavolo ha liberato il tuo posto. Puoi risederti solo se te ne riserva uno.
refused_no_pause_with_an_absent_player = Il tavolo non si pu\xF2 mettere in pausa finch\xE9 manca qualcuno.
refused_seats_are_fixed = La partita \xE8 iniziata, quindi i posti non si possono pi\xF9 cambiare.
refused_may_only_open_kept_seats = Una rivincita tiene i posti riservati per due minuti. Riprova dopo.
refused_kept_seat_is_taken = { refused_seat_taken }
refused_terms_not_accepted = Questo tavolo ha una penale. Leggi le condizioni e risiediti.
refused_passkey_not_valid = Con questa passkey l\u2019accesso non \xE8 riuscito. Forse \xE8 stata rimossa dal suo account.
refused_no_such_device_code = Il codice \xE8 errato, gi\xE0 usato o pi\xF9 vecchio di dieci minuti. Controllalo, o fattene dare uno nuovo dal dispositivo.
refused_too_many_grants = Troppe app possono usare il tuo account. Prima revocane una nella pagina Account.
refused_too_many_passkeys = Hai gi\xE0 il numero massimo di passkey. Prima rimuovine una.
refused_passkey_not_made = La passkey non \xE8 stata aggiunta. Riprova, su un dispositivo con un PIN o un blocco schermo.

## Requests

erased_name = (nome cancellato)
house_bot =
    Bot { $kind ->
        [strong] forte
       *[random] casuale
    } { $number }
you_have_signed_out = L\u2019account \xE8 stato disconnesso.
the_server_could_not_do_that = Il server non \xE8 riuscito a farlo.
downloaded = File scaricato.
there_were_too_many_requests = Ci sono state troppe richieste insieme.
the_server_did_not_answer_sentence = Il server non ha risposto.
that_may_or_may_not = Non si sa se l\u2019operazione \xE8 riuscita. Puoi riprovare senza rischi: conter\xE0 una volta sola.
try_again_in_a_moment = Riprova tra un momento.

## The lobby

your_turn = Tocca a te
rated_table_needs =
    Un tavolo classificato richiede un tempo per ogni mossa{ $game ->
        [mei] { "" }
       *[mediatore] { " " }e un numero di smazzate
    }.
invited_by = Invito di { $name }
invitations = Inviti
show_more_invitations = Mostra altri inviti
lobby = Sala
welcome_name = Ciao, { $name }
pull_up_a_chair = Prendi una sedia
two_card_games_against_friends = Due giochi di carte, con gli amici o contro i bot della casa. Ogni smazzata si pu\xF2 dimostrare regolare.
play_game = Gioca a { $game }
a_trading_card_duel_for_two = Un duello di carte collezionabili, in due
tricks_and_secret_partners_for_four = Prese e compagni segreti, in quattro
find_players = Cerca una partita
new_table_with_friends = Nuovo tavolo con gli amici
mediatore_rules = Regole del Mediatore
mei_rules = Regole di Mei
leaderboards = Classifiche
design_cards = Crea carte
my_tables = I miei tavoli
all_my_games = Tutte le mie partite
you_have_not_sat_down_yet = Non hai ancora preso posto a un tavolo.
show_more_of_my_tables = Mostra altri miei tavoli
open_tables = Tavoli aperti
nobody_else_has_a_table_open = Non ci sono altri tavoli aperti.
show_more_to_join = Mostra altri con posti liberi
show_more_to_watch = Mostra altri da guardare
the_page_is_still_loading = La pagina si sta ancora caricando. Riprova tra un momento.
that_is_more_players_than = Sono pi\xF9 persone dei posti a disposizione.
a_stake_in_this_book = In questo registro una posta vale al massimo { $amount }.
new_table = Nuovo tavolo
who_can_find_it = Chi pu\xF2 trovarlo
only_with_the_link = Solo chi ha il link
anyone = Chiunque
time_for_each_move = Tempo per ogni mossa
no_clock_unless_staked = Libero (con posta: 2 min)
no_book_unless_staked = Nessuno (nuovo con la posta)
one_stake_is_worth_in = Valore di una posta, in { $unit }
one_stake_is_worth = Valore di una posta
nothing = Niente: solo punteggio
table_name = Nome del tavolo
keep_seats_for = Riserva un posto a
rated_with_no_house_bots = Partita classificata, senza bot
mazzo_keeps_accounts_and_moves = Mazzo tiene i conti e non muove denaro. I bot della casa non giocano con una posta.
create_table = Crea il tavolo
deals = Smazzate
until_someone_leaves = Finch\xE9 qualcuno lascia
taking_all_nine_tricks = Il cappotto
adds_two_stakes = Aggiunge due poste
doubles_the_stakes = Raddoppia le poste
card_set = Set di carte
turn_limit = Limite di turni
finished = Concluso
your_seat_is_kept = Hai un posto
seats_are_kept = Posti riservati
seats_taken = { $count } su { $seats } al tavolo
watch = Guarda
in_play = In corso
won_by_names = Vittoria di { $names }
empty = Vuoto
forfeit_for_leaving_to_each = Penale da pagare a chi resta
no_forfeit = Nessuna
stakes_a_deal =
    { $count } { $count ->
        [one] posta
       *[other] poste
    } a smazzata
allow_substitutes = Ammetti le sostituzioni
house_rules_heading = Regole della casa
each_pays_for_contract = { $contract }: ogni avversario paga
allow_signals = Ammetti i segnali (busso, volo, liscio)
a_seat_is_open = C\u2019\xE8 un posto libero
paused = In pausa
find_a_friend = Cerca una persona per nome
more_friends = Ce ne sono altri. Scrivi parte di un nome.
no_friend_found = Nessuno con questo nome condivide un registro o ha giocato con te. Manda invece il link del tavolo.

## Finding players

you_are_looking = Stai cercando una partita di { $game } in un\u2019altra scheda o su un altro dispositivo.
stop_that_search = Ferma quella ricerca
game_with_seekers =
    { $title }{ $count ->
        [0] { "" }
       *[other] { " " }({ $count } in attesa)
    }
terms_of_a_seek =
    { $game ->
        [mei] Un duello
       *[mediatore] Quattro smazzate
    }, con un minuto a mossa e senza posta. Si comincia appena il tavolo \xE8 al completo.
nobody_else_is_waiting_for_game = Nessun altro \xE8 in attesa per { $game }.
count_waiting = { $count } in attesa
join_with_terms = Partecipa: { $terms }
join = Partecipa
the_search_has_ended = La ricerca \xE8 finita
no_connection = Nessuna connessione
looking_for_players = Ricerca in corso
this_page_lost_touch = La pagina ha perso il contatto col server, quindi non c\u2019\xE8 stato nessun abbinamento.
it_was_cancelled = \xC8 stata annullata.
offline_while_seeking = Il server non risponde. Dopo { $seconds } secondi cos\xEC, non risulti pi\xF9 in attesa.
seekers_waiting =
    { $count } { $count ->
        [one] persona
       *[other] persone
    } su { $seats } in attesa, contando te. Tieni aperta questa pagina.
look_again = Cerca di nuovo
change_the_search = Cambia la ricerca
you_are_already_looking = Stai gi\xE0 cercando una partita, in un\u2019altra scheda o su un altro dispositivo.
replace_your_other_search = Sostituire l\u2019altra ricerca?
replace_the_search = Sostituiscila
go_to_that_game = Vai a quella partita
look_for_another = Cercane un\u2019altra
its_clock_keeps_running = Il suo orologio continua a correre, e chi esaurisce il tempo finisce all\u2019ultimo posto della partita.
you_are_in_a_rated = Hai gi\xE0 una partita classificata in corso
rated_the = Classificata: il risultato cambia il mio rating
find_a_game = Trova una partita
waiting_now = In attesa ora
it_is_quiet_just_now = Ora c\u2019\xE8 poca gente. I bot della casa ci sono sempre, per un\u2019amichevole.
play_bots_instead = Gioca contro i bot
cancel = Annulla
seek_not_cancelled = Senza connessione la ricerca non si pu\xF2 annullare. Per { $seconds } secondi puoi ancora finire a un tavolo.

## Tables

your_turn_at_game = { $game }: tocca a te
this_browser_blocks_notifications_from_mazzo = Questo browser blocca le notifiche di Mazzo. Consentile nelle sue impostazioni.
if_it_is_my_turn = Se tocca a me mentre guardo altrove
play_a_sound = Emetti un suono
show_a_notification = Mostra una notifica
rated = Classificata
casual = Non classificata
count_of_deals =
    { $count } { $count ->
        [one] smazzata
       *[other] smazzate
    }
no_fixed_length = senza durata fissa
all_nine_tricks_double_the_stakes = il cappotto raddoppia le poste
at_most_turns_turns = al massimo { $turns } turni
time_a_move = { $time } a mossa
no_clock = senza orologio
hours_left = { $hours } h
waiting_for_names = In attesa di { $names }\u2026
ready_warning = Se qualcuno non risponde in tempo, il tavolo si chiude.
absent = Assente
winners =
    { $count ->
        [one] Vince { $names }
       *[other] Vincono a pari merito { $names }
    }
the_result = Il risultato
the_rematch = La rivincita
rules_of_the_deal = Si gioca in quattro, e il mazziere d\xE0 nove carte a testa. Altre quattro, il monte, restano coperte. Dalla pi\xF9 alta alla pi\xF9 bassa le carte sono 3, 2, Asso, Re, Cavallo, Fante, 7, 6, 5, 4. Non c\u2019\xE8 briscola: se puoi, devi rispondere al seme.
rules_of_the_stakes = Contano solo i punti interi. Nel chiamo chi \xE8 in coppia vince o perde 3, e ogni avversario 4. Fare tutte e nove le prese \xE8 cappotto, e paga di pi\xF9.
amount_a_stake = { $amount } a posta
pace_named =
    Ritmo { $name ->
        [Relaxed] lento
        [Quick] veloce
       *[Normal] normale
    }
table_for_stakes = A questo tavolo c\u2019\xE8 una posta, che vale { $amount }. Le carte si danno solo quando ognuno ha detto \xABCi sono\xBB.
about_a_rated_table = Chi lascia il tavolo a partita iniziata, o esaurisce il tempo, finisce all\u2019ultimo posto della partita.
the_last_move = L\u2019ultima mossa
moves = Mosse
the_moves_so_far = Le mosse finora
show_earlier_moves = Mostra le mosse precedenti
free_seat = Posto libero
name_plays_through_application_which = { $name } gioca tramite { $application }, che pu\xF2 vedere le sue carte.
a_draw = Pareggio
the_table_closed_with_no_result = Il tavolo si \xE8 chiuso senza risultato
you_win = Hai vinto!
you_have_given_up = Hai rinunciato al tuo posto alla rivincita, oppure non fai pi\xF9 parte del suo registro.
settle_up = Regola i conti
rematch = Rivincita
replay_and_audit = Rivedi e verifica
back_to_the_lobby = Torna alla sala
rules_of_the_points = Un asso vale un punto. Un 3, un 2 e ogni figura valgono un terzo. L\u2019ultima presa vale un punto, e prende il monte. I punti sono 11, e con 6 si vince. Chi dichiara e ottiene il monte lo aggiunge alla sua mano, e scarta quattro carte al suo posto. Vale anche per il chiamo. Chi fa la dichiarazione pi\xF9 alta vince o perde queste poste:
rules_of_the_duel = Porta chi hai di fronte da 2000 punti vita a 0. All\u2019inizio del tuo turno peschi una carta, se non ne hai gi\xE0 sette.
rules_of_a_turn = In un turno puoi evocare un Mei, mettere potenziamenti sotto i tuoi Mei, e lanciare o coprire due magie o trappole. Poi attacchi una volta, oppure chiudi il turno. Nel primo turno devi evocare, puoi giocare un solo potenziamento e non puoi attaccare.
rules_of_a_battle = In battaglia si confrontano l\u2019ATK di chi attacca e la DEF del bersaglio. Il Mei pi\xF9 debole va al cimitero, e chi lo possiede perde la differenza. In caso di parit\xE0 cadono entrambi. Se non c\u2019\xE8 un Mei in difesa, si perde tutto l\u2019ATK in punti vita.
rules_of_buffs = Un potenziamento vale per una battaglia e poi si consuma. Le carte che metti coperte possono rispondere a un attacco contro di te.
how_to_play_game = Come si gioca a { $game }
the_rules_of_game = Le regole di { $game }
it_ends_the_game_for_everybody = La partita finisce per tutti. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
leave_this_table = Lasciare questo tavolo?
leave_the_table = Lascia il tavolo
watching = Stai guardando
reconnecting = Riconnessione\u2026
rules = Regole
leave = Lascia
pace = Ritmo
decline_this_seat = Rinunciare a questo posto?
it_is_then_open = Potr\xE0 prenderlo chiunque abbia il link.
decline_it = Rinuncia al posto
declined = Hai rinunciato al posto.
cancel_this_table = Chiudere questo tavolo?
it_closes_for_everybody = Si chiude per tutti, senza risultato.
cancel_the_table = Chiudi il tavolo
waiting_for_players = In attesa che il tavolo si riempia
kept_for_name = Riservato: { $name }
stand_up = Alzati
seat_a_bot = Aggiungi un bot
sit_down = Siediti
decline = Rinuncia
cancel_this_table_button = Chiudi questo tavolo
my_time_ran_out = Tempo scaduto: la tua mossa \xE8 stata automatica. Alla terza di fila perdi il posto.
waiting_for_a_substitute_until = Manca: { $names }. Se non arriva nessuno entro { $time }, il tavolo si chiude.
you_owe_nothing = Non devi nulla per le smazzate giocate da altri.
about_a_pause =
    { $count ->
        [0] { "" }
       *[other] Richiesta da { $others }.{ " " }
    }L\u2019orologio si ferma quando tutti l\u2019hanno chiesta. Chiunque pu\xF2 farlo ripartire, e riparte anche con una mossa.
pause_the_table = Mettere in pausa il tavolo?
ask_for_a_pause = Chiedi una pausa
stop_asking_for_a_pause = Ritira la richiesta di pausa
about_being_paused = L\u2019orologio \xE8 fermo, per sette giorni al massimo in tutto. Una mossa chiude la pausa.
resume = Riprendi
waiting_for_a_substitute = In attesa di una sostituzione\u2026
ready_warning_with_substitutes = Chi non risponde in tempo perde il posto.
tag_for_a_pause = Pausa?
rules_of_the_signals =
    { $signals ->
        [no] A questo tavolo non ci sono segnali.
       *[yes] Chi \xE8 di mano pu\xF2 aggiungere un segnale, purch\xE9 sia vero:
    }
this_table = Questo tavolo
about_opening_a_seat =
    { $name } riceve un avviso, e { $taken ->
        [yes] non pu\xF2 risedersi se non ha un posto riservato
       *[no] il posto va a chiunque possa sedersi qui
    }.
open_this_seat = Liberare questo posto?
open_it = Liberalo
open_the_seat = Libera il posto
keep_it_for = Riservalo a\u2026
you_can_open_a_kept = Potrai liberare un posto riservato tra { $time }.
seat_was_opened = Il tuo posto a questo tavolo privato \xE8 stato liberato, quindi non puoi pi\xF9 vederlo.
seats = Posti
house_rules =
    Ogni avversario paga { $solo } per il solo, { $solissimo } per il solissimo e { $arcisolissimo } per l\u2019arcisolissimo.{ $signals ->
        [yes] { "" }
       *[no] { " " }Non ci sono segnali.
    }
about_the_forfeit = C\u2019\xE8 una penale. Se lasci il tavolo, non rispondi \xABCi sono\xBB o fai scadere il tempo tre volte di fila, non puoi vincere, e paghi a ogni persona che resta { $amount } per ogni smazzata che nessuno gioca.
about_substitutes = Se qualcuno se ne va, un\u2019altra persona pu\xF2 prendere il suo posto tra una smazzata e l\u2019altra.
leaving_with_substitutes = Il tuo posto si libera per una sostituzione. Una volta date le carte, lasciare il tavolo non ti evita la sconfitta.
forfeit_unless_replaced = Se il tavolo si chiude in anticipo, anche dopo una sostituzione, paghi una penale fino a { $amount }.
you_pay_a_forfeit_of_amount = Paghi una penale di { $amount }.
last_call = Premi subito \xABCi sono\xBB, o perdi il posto.
with_house_rules = con regole della casa
why_to_stay = Resta fino ad allora: la penale va a chi resta. Se qualcuno si siede devi rispondere \xABCi sono\xBB, altrimenti risulti assente anche tu.
sit_down_again = Risiediti, o potresti dover pagare la penale.
you_pay_a_forfeit = Paghi una penale fino a { $amount }.
leaver_cannot_win =
    { $substitutes ->
        [yes] Se non torni, non
       *[no] Non
    } puoi vincere questo tavolo.

## Accounts

whoever_has_a_device = Chi ha un dispositivo che hai perso pu\xF2 ancora usare il tuo account. Tieni solo i dispositivi, le passkey e le app che hai ancora.
sign_out_your_other_devices = Disconnettere gli altri dispositivi?
sign_out_those_ticked = Disconnetti i selezionati
the_one_that_you_typed = Quello che hai inserito non vale pi\xF9. Senza uno nuovo, se perdi questo dispositivo perdi l\u2019account.
get_a_new_recovery_code = Creare un nuovo codice di recupero?
get_a_new_code = Crea un nuovo codice
the_link_has_not_signed = L\u2019accesso col link non \xE8 ancora riuscito
try_again = Riprova
this_account_has_been_deleted = Questo account \xE8 stato eliminato
this_device_is_signed_out = Questo dispositivo \xE8 disconnesso
sign_in_has_ended = Il suo accesso come { $name } \xE8 stato revocato, oppure \xE8 scaduto.
go_on_without_it = Continua senza questo account
you_are_in_a_game = Hai una partita in corso, e il suo orologio continua a correre.
only_other_devices =
    Non hai un codice di recupero. Puoi rientrare solo da { $devices }: se non { $count ->
        [one] lo
       *[other] li
    } hai pi\xF9, l\u2019account \xE8 perso per sempre.
no_other_device =
    Nessun altro dispositivo pu\xF2 gestire questo account. { $hasCode ->
        [yes] Potrai rientrare solo con un codice di recupero: se non hai la certezza di averlo salvato, creane uno nuovo
       *[no] Lo perderai per sempre
    }.
the_first_device = Il primo dispositivo
unnamed_token = Token senza nome
your_name_decks_and_tokens = Il tuo nome, i tuoi mazzi e i tuoi token vengono cancellati per sempre. Le partite passate restano agli altri, senza il tuo nome.
you_leave_your_books_so = Uscirai dai tuoi registri, quindi devi essere in pari in ognuno. Se tieni la cassa di un registro che ha altri membri, prima affidala a uno di loro, dalla scheda Membri.
delete_your_account = Eliminare il tuo account?
delete_it_for_good = Eliminalo per sempre
your_account_is_deleted = Il tuo account \xE8 stato eliminato.
renamed = Nome cambiato.
account = Account
this_browser_was_signed = Questo browser \xE8 entrato con un link limitato, e non pu\xF2 modificare l\u2019account.
your_name = Il tuo nome
rename = Cambia nome
recovery_code = Codice di recupero
about_the_recovery_code =
    Ti fa ritrovare l\u2019account se perdi tutti i dispositivi. { $has ->
        [yes] Ne hai uno
       *[no] Non ne hai
    }.
replace_my_recovery_code = Sostituisci il codice di recupero
get_a_recovery_code = Crea un codice di recupero
leaving = Uscita
signed_out = Disconnessione eseguita.
sign_out = Esci
delete_my_account = Elimina il mio account
a_qr_code_of_the_link = Un codice QR del link
sign_in_link = Link di accesso
it_works_once_for_ten_minutes = Funziona una volta sola, per dieci minuti. Chi lo apre entra nel tuo account.
scan_this_on_the_other_device = Inquadralo con l\u2019altro dispositivo
can_do_everything = Pu\xF2 fare tutto
powers_until = { $may }. Scadenza: { $time }
end_this_token = Revocare questo token?
whatever_uses_name_is_signed_out = Tutto ci\xF2 che usa \xAB{ $name }\xBB viene disconnesso.
end_it = Revocalo
the_token_has_ended = Il token \xE8 stato revocato.
copy_it_now = Copialo ora: non verr\xE0 pi\xF9 mostrato
the_new_token = Il nuovo token
devices_and_tokens = Dispositivi e token
last_used_on_time = Ultimo uso: { $time }
not_used_yet = Nessun uso finora
this_browser = Questo browser
end_name = Revoca { $name }
end = Revoca
sign_in_on_another_device = Accedi su un altro dispositivo
a_token_for_a_bot = Un token per un bot
its_name = Nome del token
my_bot = Il mio bot
it_ends = Scade
when_i_end_it = Quando lo revoco
in_a_week = Tra una settimana
in_90_days = Tra 90 giorni
it_may = Pu\xF2:
make_the_token = Crea il token
i_have_saved_it = L\u2019ho salvato
the_one_that_you_have = Quello che hai smette subito di funzionare.
replace_your_recovery_code = Sostituire il codice di recupero?
replace_it = Sostituiscilo
keep_it_somewhere_safe_outside = Conservalo al sicuro, fuori da questo browser. Ti fa accedere una volta sola, e non verr\xE0 pi\xF9 mostrato.
your_recovery_code = Il tuo codice di recupero
keep_your_account = Non perdere il tuo account
if_this_browser_forgets = Se questo browser ti dimentica, perdi partite, mazzi e registri. Con un codice di recupero li ritrovi.
not_now = Non ora
a_mac = un Mac
name_of_a_device = { $browser } su { $system }
a_browser = Un browser
a_device = un dispositivo
switch_accounts = Uscire da { $name } per usare { $other }?
signed_in_as_name = Accesso eseguito come { $name }.
you_are_signed_in = Hai eseguito l\u2019accesso
go_to_the_lobby = Vai alla sala
who_is_playing = Chi gioca?
continue = Continua
played_here_before = Hai gi\xE0 giocato qui?
on_a_device = Su un dispositivo gi\xE0 connesso, apri Account e scegli \xABAccedi su un altro dispositivo\xBB. Oppure:
recovery_code_or_token = Codice di recupero o token
sign_in = Accedi
guest = Ospite { $number }
registration_key = Link di invito o chiave di registrazione
this_browsers_token_ends_wherever = Il token di questo browser viene revocato, anche se \xE8 usato altrove. I mazzi non salvati vanno persi.
get_a_recovery_code_first = Prima crea un codice di recupero
sign_out_anyway = Esci comunque
saved_so_sign_out = L\u2019ho salvato. Esci
sign_out_question = Uscire?
this_browser_can_forget = Questo browser pu\xF2 dimenticare il tuo token, ma non revocarlo. Se non ne hai altri, perdi l\u2019account.
the_server_did_not_answer = Il server non ha risposto
forget_it_here = Dimenticalo qui
play_with_no_stakes = Giocare senza posta e salvare mazzi
play_for_stakes_and_write = Giocare con una posta e scrivere nei registri
manage_this_account_and_its_tokens = Gestire questo account e i suoi token
quoted = \xAB{ $text }\xBB
go_back_without_signing_in = Torna indietro senza accedere
this_sign_in_cannot_go_on = Questo accesso non pu\xF2 proseguire
the_client_asked_wrongly = { $name } ha fatto una richiesta che Mazzo non consente ({ $error }), e non ha ottenuto nulla. Se torni indietro glielo comunichi.
name_asks_for_an_account = { $name } chiede di usare il tuo account Mazzo. Creane uno o accedi, e poi scegli che cosa consentire.
the_client_cannot_be_trusted = L\u2019app da cui arrivi non ha ottenuto nulla, e Mazzo non ti rimander\xE0 l\xEC. Chi la sviluppa deve sapere questo:
let_an_app_in = Autorizza un\u2019app
name_asks_for_your_account = { $name } chiede di usare il tuo account
about_the_client =
    { $kind ->
        [application] Chi gestisce il server ha registrato questa applicazione.
        [site] Mazzo non ha verificato questo sito. Continua solo se arrivi da l\xEC e ti fidi.
       *[other] Mazzo non pu\xF2 verificare questo programma. Continua solo se l\u2019hai appena avviato tu.
    }
it_will_know_your_name =
    Sapr\xE0 che sei { $name }.{ $more ->
        [yes] { " " }Inoltre potr\xE0, se non togli la spunta:
       *[no] { "" }
    }
it_can_lose_your_money = Potr\xE0 giocare con una posta a tuo nome, e ci\xF2 che perde lo dovrai tu.
your_seat_will_show_it = Il tuo posto dir\xE0 agli altri che pu\xF2 vedere le tue carte.
you_can_end_it_later = Non potr\xE0 rinominare n\xE9 eliminare il tuo account. Puoi revocare l\u2019accesso quando vuoi, nella pagina Account.
deny = Nega
allow = Consenti
answered_the_client =
    { $allowed ->
        [yes] Hai dato l\u2019autorizzazione
       *[no] Hai detto di no
    }
go_back_to_the_app = Ora puoi tornare all\u2019app o al dispositivo, e chiudere questa pagina.
a_device_asks_for_an_account = Per autorizzare un dispositivo o un bot di chat, prima crea un account o accedi.
the_code_that_it_shows = Il codice che mostra
only_your_own_device = Continua solo se hai chiesto tu questo codice, e lo mostra un tuo dispositivo o una tua chat. Se te l\u2019ha mandato qualcuno, nega: entrerebbe nel tuo account.
name_of_a_client =
    { $kind ->
        [loopback] Un programma sul tuo computer ({ $name })
        [native] L\u2019app { $name }
        [device] Un dispositivo o terminale
       *[other] { $name }
    }
about_ending_a_grant = { $name } uscir\xE0 dal tuo account, anche a met\xE0 di una partita.
end_this_access = Revocare questo accesso?
the_access_has_ended = Accesso revocato.
apps_with_access = App che usano il tuo account
no_apps = Nessuna. Un sito, un bot di chat o un terminale compare qui quando lo autorizzi.
allowed_on_time = Autorizzazione del { $time }.
end_the_access_of_name = Revoca l\u2019accesso di { $name }
enter_a_devices_code = Inserisci il codice di un dispositivo
passkey_here_already = Questo dispositivo ha gi\xE0 una passkey per il tuo account.
no_passkey_given = Il browser non ha fornito una passkey. L\u2019operazione \xE8 stata annullata, o questo dispositivo non ne ha.
passkeys_need_https = Qui non ci sono passkey, perch\xE9 i browser le consentono solo in una pagina il cui indirizzo inizia con https.
passkeys_need_a_name = Qui non ci sono passkey, perch\xE9 l\u2019indirizzo di questo server \xE8 un numero, e serve un nome.
browser_without_passkeys = Questo browser non supporta le passkey.
passkey_added = Passkey aggiunta.
about_removing_a_passkey = \xAB{ $name }\xBB non ti far\xE0 pi\xF9 accedere. I dispositivi gi\xE0 connessi con essa restano connessi.
remove_this_passkey = Rimuovere questa passkey?
passkey_removed = Passkey rimossa.
passkeys = Passkey
about_passkeys = Una passkey ti fa accedere con l\u2019impronta, il volto o il PIN, su ogni dispositivo che la possiede.
added_on_time = Aggiunta il { $time }.
remove_the_passkey_name = Rimuovi la passkey { $name }
add_a_passkey = Aggiungi una passkey
the_passkey_name = La passkey \xAB{ $name }\xBB
sign_in_with_a_passkey = Usa una passkey
no_public_address = Qui le passkey e l\u2019accesso ad altre app non funzionano, perch\xE9 chi gestisce il server non ne ha impostato l\u2019indirizzo pubblico.
only_at_the_public_address = Le passkey e l\u2019accesso ad altre app funzionano solo su { $link }, e questa pagina \xE8 aperta a un altro indirizzo.
go_there_signed_in = Vai l\xEC con questo account
see_your_games = Vedere le tue partite, anche quelle private, con poste e risultati
see_your_cards = Vedere le tue carte mentre giochi, e i tuoi mazzi
see_your_books = Vedere i tuoi registri: chi deve quanto, e perch\xE9
only_your_name = Conoscere il tuo nome, e nient\u2019altro
your_cards_mark = Le tue carte
your_money_mark = I tuoi soldi

## Mei

start_a_new_deck = Inizia un nuovo mazzo
change_this_deck = Modifica questo mazzo
list_for_a_saved_deck =
    \xC8 aperto il mazzo salvato \xAB{ $name }\xBB.{ $edited ->
        [yes] { " " }Le modifiche non salvate vanno perse in ogni caso.
       *[no] { "" }
    }
which_deck_is_this_list_for = Per quale mazzo \xE8 questa lista?
overwrite_it = Sovrascrivilo
both_the_name = Sia il nome sia le carte sono diversi da quelli del mazzo salvato \xAB{ $name }\xBB.
overwrite_the_saved_deck = Sovrascrivere il mazzo salvato?
name_of_the_new_deck = Nome del nuovo mazzo
deck_stays = \xAB{ $name }\xBB resta com\u2019\xE8 stato salvato.
save_as_a_new_deck = Salva come nuovo mazzo
save_it = Salvalo
open_a_deck = Apri un mazzo
my_decks = I miei mazzi
my_decks_of_other_sets = I miei mazzi di altri set
copy_a_ready_made_deck = Copia un mazzo pronto
new = Nuovo
save_as = Salva con nome\u2026
open_the_newer_version = Apri la versione pi\xF9 recente
size_of_a_deck =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }
legal_deck_sizes = (ne servono da 36 a 55)
state_of_a_deck =
    { $state ->
        [saved] \xAB{ $name }\xBB \xE8 salvato
        [edited] Stai modificando \xAB{ $name }\xBB: modifiche non salvate
        [changed] \xAB{ $name }\xBB \xE8 stato modificato su un altro dispositivo
        [deleted] \xAB{ $name }\xBB \xE8 stato eliminato su un altro dispositivo: non salvato
       *[new] Un nuovo mazzo, non salvato
    }
back_from_the_builder =
    Torna { $page ->
        [find] alla ricerca
       *[tables] al tavolo
    }
the_list_has_changed_since = La lista \xE8 cambiata da quando sono stati trovati questi errori. Rileggila.
only_part_of_the_list = La lista \xE8 stata letta solo in parte.
every_line_is_read_but = Ogni riga \xE8 stata letta, ma il mazzo non \xE8 ancora valido.
and_count_more =
    E { $count ->
        [one] un altro
       *[other] altri { $count }
    }.
name_of_a_copy = { $name } (copia)
face_down = coperta
name_of_a_slot =
    { $zone ->
        [buff] Potenz.
        [spell] Magia
       *[mei] Mei
    } { $number }
side_of_the_field =
    Lato { $far ->
        [yes] lontano
       *[no] vicino
    }: { $name }
play_a_buff =
    { $face ->
        [down] Coperto
       *[up] Scoperto
    }
shape =
    { $shape ->
        [rock] Sasso
        [paper] Carta
       *[scissors] Forbici
    }
ready_for_the_duel = Si comincia il duello?
attack_on_my_mei = { $attacker } ({ $attack } ATK) attacca { $target } ({ $defense } DEF)!
attack_on_me = { $attacker } ({ $attack } ATK) ti attacca direttamente!
may_summon = evocare
may_play_spells =
    giocare { $count } { $count ->
        [one] magia o trappola
       *[other] magie o trappole
    }
turn_with_moves = Turno { $turn }. Scegli una carta evidenziata. Puoi ancora { $moves }.
turn_without_moves = Turno { $turn }. Non resta niente da giocare: chiudi il turno.
changed_figures = Ora { $figures }, in origine { $printed }.
about_attacking = ATK contro DEF: cade il Mei pi\xF9 debole. L\u2019attacco chiude il turno.
about_setting =
    { $castable ->
        [yes] Lanciala ora, oppure coprila
       *[no] Ora non serve, ma puoi coprirla
    } per dopo.
buffs = Potenziamenti
spells = Magie
traps = Trappole
one_name_fewer = Una copia in meno di { $name }
one_name_more = Una copia in pi\xF9 di { $name }
my_deck = Il mio mazzo
replace_your_unsaved_deck = Sostituire il mazzo non salvato?
your_changes_to_name_will = Le tue modifiche a { $name } andranno perse.
keep_both = Tienili entrambi
delete_this_deck = Eliminare questo mazzo?
name_leaves_your_saved_decks = { $name } viene tolto dai tuoi mazzi salvati.
delete_it = Eliminalo
deleted = Eliminato. Per annullare, salvalo di nuovo.
deck_builder = Crea un mazzo
choose = Scegli\u2026
deck_name = Nome del mazzo
delete = Elimina
duel_a_bot_with_it = Provalo contro un bot
this_deck = Questo mazzo
save_deck = Salva il mazzo
starter = Base
your_deck = Il tuo mazzo
build_a_deck = Crea un mazzo
the_duel = Il duello
hand_of = La mano di { $name }
back = Indietro
pick_a_target = { $verb }: scegli una carta verde.
a_card_in_your_graveyard = Una carta del tuo cimitero
notices = Avvisi
the_list_is_read = La lista \xE8 stata letta.
no_card_in_that_list = Nessuna carta della lista \xE8 leggibile, quindi il mazzo resta com\u2019era.
or_paste_a_list = Oppure incolla una lista
read_the_list = Leggi la lista
a_face_down_card = Una carta coperta
cards_in_hand = Mano { $hand_size }
cards_in_deck = Mazzo { $deck_size }
life = vita
cards_in_graveyard = Cimitero { $length }
graveyard_of = Il cimitero di { $name }
the_face_down_card = la carta coperta
summon = Evoca
set_face_down = Metti coperta
cast = Lancia
activate = Attiva
attack_directly = Attacco diretto
attack = Attacca
end_turn = Chiudi il turno
let_the_battle_happen = Lascia combattere
it_was_saved_on_another = \xC8 stato salvato su un altro dispositivo dopo che l\u2019hai aperto qui.
this_deck_has_changed = Questo mazzo \xE8 cambiato
replace_that_version = Sostituisci quella versione
throw_first = Porta a 0 la vita di chi hai di fronte. Prima sasso, carta, forbici: chi vince comincia.
pick_a_marked_face_down = Per rispondere, scegli una carta coperta evidenziata.
no_face_down_card = Nessuna tua carta coperta pu\xF2 rispondere.
summon_first = Tocca a te. Scegli dalla mano un Mei da evocare: una carta con ATK e DEF.
play_buffs = giocare potenziamenti
use_a_set_card = usare una carta coperta
attack_with_a_mei = attaccare con un Mei in campo
it_goes_under_a_mei = Va sotto un tuo Mei: se \xE8 coperto non si vede.
it_is_not_your_turn = Non \xE8 il tuo turno per giocarla.
it_is_used_by_itself = Si usa da s\xE9, in battaglia.
it_has_nothing_to_act = Ora non ha nulla su cui agire.
only_a_face_down_spell = A un attacco pu\xF2 rispondere solo una magia o una trappola coperta.
nobody_attacks_in_their_first_turn = Nel primo turno non si attacca.
you_have_summoned = In questo turno hai gi\xE0 evocato.
your_three_mei_slots_are_full = Le tue tre caselle Mei sono piene.
both_your_spell_slots_are_full = Le tue due caselle magia sono piene.
you_have_played_two_spells = In questo turno hai gi\xE0 giocato due magie o trappole.
your_first_turn_allows_only = Nel primo turno puoi giocare un solo potenziamento.
each_of_your_mei = Ogni tuo Mei ha gi\xE0 un potenziamento.
it_needs_a_mei = Serve un tuo Mei in campo.
part_of_a_file =
    { $kind ->
        [line] riga
        [row] riga
        [card] carta
        [cards] carte
        [column] colonna
        [cell] cella
        [sheet] foglio
       *[header] intestazione
    }
spell_or_trap =
    { $kind ->
        [trap] trappola
       *[spell] magia
    }
continuous = continua

## Books

how_to_verify_a_book = Per non doverti fidare di nessuno, esegui { $command } sul pacchetto, che contiene il registro e tutti i suoi tavoli. Una ricevuta ti permette di dimostrare in futuro che fino a oggi nulla \xE8 stato cambiato.
in_all_you_owe_amount = In tutto devi { $amount }.
in_all_you_are_owed_amount = In tutto ti spettano { $amount }.
about_consent = Altrimenti chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere. Una volta attivo, resta attivo.
invitation_to_a_book = Un invito a \xAB{ $name }\xBB
facts_of_a_book =
    Questo registro ha { $count } { $count ->
        [one] membro
       *[other] membri
    }, \xE8 in { $currency } e la cassa la tiene { $treasurer }.
what_a_book_is = Un registro \xE8 il conto delle poste di un gruppo. I membri vedono i nomi e i saldi degli altri. Puoi uscirne quando sei in pari.
wins_and_losses_differ =
    { $moreWon ->
        [yes] Le vincite superano le perdite
       *[no] Le perdite superano le vincite
    } di { $amount }. Devono essere uguali.
won_or_lost_by =
    { $name } ha { $way ->
        [won] vinto
       *[lost] perso
    }
about_a_write_off = { $from } deve a { $to } { $amount }. Un account eliminato qui non pu\xF2 n\xE9 pagare n\xE9 incassare, quindi il debito viene cancellato. Non si pu\xF2 annullare.
from_pays_to_amount = { $from } paga a { $to } { $amount }
part_to_be_confirmed = Di cui { $amount } da confermare
to_undo_line = Per stornare { $line }: { $amounts }
withdraw_or_reject_it =
    { $own ->
        [yes] Ritirala
       *[no] Respingila
    }
withdraw_or_reject_this =
    { $own ->
        [yes] Ritirare
       *[no] Respingere
    } la proposta?
the_book_is_now_called_name = Ora il registro si chiama \xAB{ $name }\xBB.
another_device_has_changed_this = Impostazioni cambiate su un altro dispositivo
replace_that_with_mine = Sostituisci con la mia modifica
this_cannot_be_undone = Non si pu\xF2 annullare.
undoes_line = Storna { $line }
the_treasurer_can_charge_any = Chi tiene la cassa pu\xF2 addebitare un importo a qualsiasi membro senza chiedere, quindi serve fiducia.
kind_of_line =
    { $kind ->
        [payment] Pagamento
        [payment-reversal] Pagamento stornato
        [reversal] Voce stornata
        [dispute] Contestazione
        [result] Partita giocata altrove
       *[adjustment] Rettifica
    }
written_off = Debito cancellato: l\u2019account \xE8 stato eliminato
round_round_of_a_table = Giro { $round } di un tavolo
reference_to_a_line = \xAB{ $title }\xBB ({ $time })
the_same_is_already_waiting = Lo stesso importo \xE8 gi\xE0 in attesa di approvazione.
the_same_was_entered_on_time = Lo stesso importo \xE8 stato registrato in data { $time }.
balances = Saldi
each_members_balance = Il saldo di ogni membro
player = Membro
won = Vinto
balance = Saldo
tag_for_you = tu
treasurer = tiene la cassa
tables = Tavoli
none_yet = Ancora nessuno.
show_earlier_tables = Mostra i tavoli precedenti
is_the_book_right = Il registro \xE8 corretto?
checking_every_line_and_every_table = Controllo di ogni voce e di ogni tavolo\u2026
book_is_sound = S\xEC, secondo la verifica del server: ogni voce rispetta le regole del registro, e ogni tavolo \xE8 stato regolare.
book_is_not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito, oppure manca un tavolo.
the_checks = I controlli
download_the_bundle = Scarica il pacchetto
download_a_receipt = Scarica una ricevuta
owed = Conti
lines = Voci
add_a_game = Aggiungi
members = Membri
audit = Verifica
new_table_in_this_book = Nuovo tavolo in questo registro
this_book = Questo registro
you_are_no_longer = Non fai pi\xF9 parte di questo registro.
this_book_is_closed = Questo registro \xE8 chiuso, e non ha membri.
no_longer_a_member = Non ne fai pi\xF9 parte
closed = Chiuso
proposals_waiting_to_approve = { $proposals_waiting } da approvare
waiting_for_your_approval = In attesa della tua approvazione
older_books = Registri meno recenti
my_books = I miei registri
a_book_is_a_groups = Un registro \xE8 il conto di un gruppo. Mazzo tiene i conti e non muove denaro.
my_lines_in_all_my_books = Le mie voci in tutti i registri
open_a_book = Apri un registro
name = Nome
thursday_club = Circolo del gioved\xEC
open_book = Apri il registro
that_invite_link_does_not_work = Questo link di invito non funziona. Chiedine uno nuovo a un membro.
join_the_book = Entra nel registro
invite_link = Link di invito
this_book_needs_a_treasurer = Serve qualcuno che tenga la cassa
its_treasurer_has_deleted_their_account = Chi teneva la cassa ha eliminato il suo account. Qualsiasi membro pu\xF2 subentrare, e fino ad allora nessuno pu\xF2 entrare.
become_the_treasurer = Prendi la cassa
you_then_run_the_book = Gestirai tu il registro: impostazioni, membri e link di invito. Prima accordati con gli altri.
you_are_the_treasurer = Ora tieni tu la cassa.
make_treasurer = Affida la cassa
they_then_run_the_book = Questa persona gestir\xE0 il registro, e solo lei potr\xE0 restituirti la cassa.
name_is_the_treasurer = Ora la cassa la tiene { $name }.
remove = Rimuovi
they_lose_the_book = Questa persona perde l\u2019accesso al registro e ai suoi tavoli, e il link di invito viene sostituito. Il suo saldo resta: { $balance }.
name_is_removed = { $name } non fa pi\xF9 parte del registro.
close_this_book = Chiudi questo registro
everybody_must_be_square = Tutti i conti devono essere in pari. Esci dal registro, e nessuno potr\xE0 pi\xF9 entrarci. Ti restano le tue voci, quindi se vuoi l\u2019estratto completo scaricalo prima.
the_book_is_closed = Il registro \xE8 chiuso.
leave_this_book = Lascia questo registro
you_must_be_square = Devi essere in pari. Ti restano le tue voci, e per rientrare ti servir\xE0 un invito.
you_have_left_the_book = Hai lasciato il registro.
newcomers = Nuovi membri
the_book_is_closed_to_newcomers = Il registro non accetta nuovi membri.
anybody_who_has_the_invite = Pu\xF2 entrare chiunque abbia il link di invito.
get_a_new_link = Crea un nuovo link
any_earlier_link_stops_working = I link precedenti smettono di funzionare.
there_is_a_new_invite_link = C\u2019\xE8 un nuovo link di invito.
close_to_newcomers = Blocca i nuovi ingressi
nobody_can_join_until = Nessuno pu\xF2 entrare finch\xE9 non crei un nuovo link. Per i membri non cambia nulla.
closed_to_newcomers = Nuovi ingressi bloccati.
settings = Impostazioni
fill_in_what_name_won = Per { $name } indica la vincita o la perdita, non entrambe.
fill_in_who_won = Indica chi ha vinto e chi ha perso.
propose_this = Fare questa proposta?
propose_it = Proponila
a_game_played_elsewhere = Una partita giocata altrove
what_it_was = Che cos\u2019era
another_game = Un altro gioco
no_game = Nessun gioco: una rettifica
when = Quando
description = Descrizione
at_annas_kitchen_table = A casa di Anna
in_unit = In { $unit }
lost = Perso
propose = Proponi
counts_once_confirmed = { $what }. Conta quando { $name } lo conferma.
ask_for_this_to_be_confirmed = Chiedere la conferma?
ask = Chiedi
record_this_payment = Registrare questo pagamento?
record_it = Registralo
recorded_on_time = Registrato in data { $time }: { $what }.
write_off_this_debt = Cancellare questo debito?
write_it_off = Cancellalo
the_debt_is_written_off = Il debito \xE8 cancellato.
write_off = Cancella il debito
deleted_account = Account eliminato
to_be_confirmed = Da confermare
i_have_paid = Ho pagato
mark_as_paid = Segna come pagato
who_should_pay_whom = Chi deve pagare chi
everybody_is_square = Tutti i conti sono in pari.
record_another_amount = Registra un altro importo
paid_by = Pagato da
paid_to = Pagato a
amount_in_unit = Importo in { $unit }
note = Nota
optional = Facoltativo
record_payment = Registra il pagamento
played_on_date = Giocata in data { $date }
proposed_by = Proposta di { $name }, { $time }
you_confirm_that_you_got_cost = Confermi di aver ricevuto { $cost }
it_costs_you_cost = Ti costa { $cost }
approve_this = Approvare la proposta?
approve_it = Approvala
approved = Approvata. Manca ancora l\u2019approvazione di { $names }.
it_is_entered_in_the_book = La voce \xE8 nel registro.
it_will_not_be_entered = Non verr\xE0 registrata.
waiting_for_you = In attesa di te
waiting_for_approval = In attesa di approvazione
withdraw = Ritira
reject = Respingi
cannot_be_entered = Non si pu\xF2 registrare: riguarda un account eliminato
waits_for_names = In attesa di { $names }
approve = Approva
entered_in_another_way = Registrata in altro modo, oppure riguarda un account eliminato
withdrawn = Ritirata
rejected_by_name = Respinta da { $name }
not_entered = Non registrate
show_earlier_proposals = Mostra le proposte precedenti
always_need_consent = Richiedere sempre il consenso?
turn_it_on = Attivalo
saved = Salvato.
highest_stake_in_unit = Posta massima, in { $unit }
no_limit = Nessun limite
save = Salva
always_need_the_consent = Richiedi sempre il consenso di chi ci rimette
download_spreadsheet = Scarica il foglio di calcolo
download_csv = Scarica il CSV
statement = Estratto conto
from = Dal
until = Al
you_ask_to_undo_it = Ne chiedi lo storno.
dispute_this_line = Contestare questa voce?
dispute_it = Contestala
what_is_wrong_with_it = Che cosa non va?
no_reason_given = Nessun motivo indicato
that_will_be_owed_again = L\u2019importo torner\xE0 a essere dovuto.
reverse_this_payment = Stornare questo pagamento?
reverse_it = Stornalo
the_payment_is_reversed = Il pagamento \xE8 stornato.
reversed = Stornata
disputed = Contestata
reverse = Storna
dispute = Contesta
by_name = Voce inserita da { $name }
approved_by_names = Approvata da { $names }
show_earlier_lines = Mostra le voci precedenti
balances_at_both_ends = I saldi all\u2019inizio e alla fine del periodo
opening = Iniziale
closing = Finale
you = Tu
tag_for_a_deleted_account = account eliminato
former_member = ex membro
a_stake_is_at_most_amount = Una posta vale al massimo { $amount }.
a_stake_can_be_any_amount = Una posta pu\xF2 avere qualsiasi valore.
nobody_can_be_made = Nessuno pu\xF2 ritrovarsi un debito che non ha giocato o accettato, nemmeno per mano di chi tiene la cassa.
another_member = Un altro membro
a_payment = { $from } ha pagato a { $to } { $amount }
that_takes_effect_once_all = Ha effetto con l\u2019approvazione di ogni membro che ci rimette.
that_costs_only_you_so = Ci rimetti solo tu, quindi ha effetto subito.
proposed = Proposta inviata. In attesa di { $names }.
repeat_of_an_attempt = Se era il tuo tentativo rimasto senza risposta, ripeterlo conta una volta sola.
counts_twice = Cos\xEC verrebbe contato una seconda volta.
a_tables_forfeit = Penale di un tavolo

## My games

i_won =
    Hai vinto{ $count ->
        [one] { "" }
       *[other] { " " }a pari merito
    }
others_won =
    { $count ->
        [one] Ha
       *[other] Hanno
    } vinto { $names }
no_winner =
    { $reason ->
        [cancelled] Annullata
        [never_filled] Mai iniziata
        [completed] Pareggio
        [closed] Chiusa da chi gestisce il server
        [work_limit] Fermata al limite dei bot
       *[other] Nessun risultato
    }
count_of_stakes =
    { $figure } { $count ->
        [one] posta
       *[other] poste
    }
any = Qualsiasi
my_games = Le mie partite
filters = Filtri
game = Gioco
played_with = Giocata con
book = Registro
no_finished_game_fits = Nessuna partita conclusa corrisponde.
loading = Caricamento\u2026
download_them_all = Scaricale tutte
press_a_game_to_replay_it = Premi una partita per rivederla.
show_earlier_games = Mostra le partite precedenti

## Mediatore

call_this_card = Chiami: { $card }?
call_it = Chiama
score_heading =
    Punteggio{ $count ->
        [0] { "" }
        [one] { " " }su { $count } smazzata
       *[other] { " " }su { $count } smazzate
    }
deal = Smazzata
part_with_a_card =
    { $phase ->
        [give] Dai
       *[discard] Scarta
    }: { $card }
name_of_a_suit =
    { $suit ->
        [D] denari
        [C] coppe
        [S] spade
       *[B] bastoni
    }
discard_alone = La carta che hai chiamato era nel monte, quindi giochi contro tre. Scarta { $count } carte nel monte.
discard =
    Scarta{ $count ->
        [4] { "" }
       *[other] { " " }ancora
    } { $count } { $count ->
        [one] carta
       *[other] carte
    } nel monte. I loro punti vanno a chi fa l\u2019ultima presa.
ready_for_a_deal =
    Si { $round ->
        [0] comincia con la prima
       *[other] passa alla prossima
    } smazzata?
signal_knock = busso
signal_fly = volo
signal_stroke = liscio
name_of_a_card =
    { $rank ->
        [R] Re
        [C] Cavallo
        [F] Fante
        [A] Asso
       *[other] { $rank }
    } di { $suit }
which_deal =
    Smazzata { $deal }{ $deals ->
        [0] { "" }
       *[other] { " " }di { $deals }
    }
the_card_table = Il tavolo da gioco
takes_it = Presa
the_monte_shown = Il monte, scoperto
monte = Monte
deck = Mazzo
called = Chiamata: { $card }
from_the_monte = Dal monte
in_the_monte = Nel monte
last_trick = Ultima presa: { $name }
dealer = Mazziere
pass = Passo
partner = In coppia
giver = Cede
points_in_short = pt
show_earlier_deals = Mostra le smazzate precedenti
the_score_sheet = Il segnapunti
total = Totale
pick_a_card_in_your_hand = Scegli una carta della tua mano
signal_with_your_lead = Segnale con la carta di uscita
no_signal_to_the_others_optional = Nessun segnale (facoltativo)
hand = Mano
where_to_cut = Dove alzare
cut_at_at = Alza a { $at }
wins_or_loses_pays = vince o perde { $pays }
ready = Ci sono
high_to_low = Dall\u2019alto: 3, 2, A, R, C, F, da 7 a 4.
cut_the_deck_before_the_deal = Alza il mazzo prima che il mazziere dia le carte. Un punto vale l\u2019altro.
bid_if_you_can_take = Dichiara se puoi fare 6 degli 11 punti, o passa. I 3, i 2 e gli assi sono forti. Il monte \xE8 di 4 carte.
call_a_partner = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha gioca con te, in segreto.
call_a_card = Chiama una carta che non hai, ad esempio un 3, la pi\xF9 alta. Chi ce l\u2019ha te la deve dare.
give_name_one_card = Dai una carta a { $name }, in cambio di quella che hai chiamato.
you_lead = Sei di mano: gioca una carta qualsiasi. Prende la pi\xF9 alta di quel seme. { $order }
follow_suit = Rispondi al seme: gioca una carta di { $suit }. { $order }
you_have_no_suit_so = Non hai { $suit }: gioca una carta qualsiasi. Non potr\xE0 fare la presa.
not_your_turn = Non tocca a te. { $prompt }
no_card_is_played_yet = Non \xE8 ancora il momento di giocare una carta. { $prompt }
the_card_cannot_be_played = Non puoi giocare questa carta ({ $card }): hai { $suit }, e devi rispondere al seme.
a_signal_must_be_true = Un segnale deve essere vero, e \xAB{ $signal }\xBB non lo \xE8 con questa carta ({ $card }).
chiamo_pays = 5, o 12
chiamo_means = In coppia con chi ha la carta che chiami.
mediatore_pays = 22 o 24
mediatore_means = Contro tre, col monte e una carta chiamata.
solo_means = Contro tre, col monte.
solissimo_means = Contro tre. Il monte si guarda e basta.
arcisolissimo_means = Contro tre, senza vedere il monte.
knock_means = gioca la pi\xF9 alta e torna a questo seme
fly_means = non ho altre carte di questo seme
stroke_means = me ne restano una o due basse
forfeit = Penale

## Ratings

rated_games =
    { $games } { $games ->
        [one] partita classificata
       *[other] partite classificate
    }{ $provisional ->
        [yes] , provvisorio
       *[no] { "" }
    }
rating_from_games = { $rating } dopo { $games }
this_game_has_changed_no_rating = Questa partita non ha cambiato nessun rating.
ratings = Rating
about_the_question_mark = Un ? indica un rating provvisorio.
provisional = Provvisorio
games = Giochi
show_provisional_ratings = Mostra i rating provvisori
a_rating_is_provisional = Un rating \xE8 provvisorio, e ha un ?, finch\xE9 non lo confermano abbastanza partite.
nobody_has_finished_a_rated = Nessuno ha ancora concluso una partita classificata di { $game }.
nobody_has_an_established_rating = Nessuno ha ancora un rating stabile a { $game }.
show_more_players = Mostra altri nomi
my_profile = Il mio profilo
no_rated_game_yet = Ancora nessuna partita classificata.
recent_games = Partite recenti
none_that_you_can_see = Nessuna che tu possa vedere.
show_more_games = Mostra altre partite
the_rating_went_from_start = Il rating \xE8 passato da { $start } a { $rating }. L\u2019ultima partita l\u2019ha cambiato di { $change }.

## Replays

how_to_verify_a_table = Per non doverti fidare di nessuno, scarica l\u2019esportazione ed esegui { $command } sul file.
no_card_was_dealt = A questo tavolo non sono mai state date le carte, quindi non c\u2019\xE8 niente da rivedere.
round_and_deal = { $round }: smazzata { $deal }
round_without_a_deal = { $round }: senza punteggio
link_with_an_invite = Questo tavolo \xE8 privato. Il link contiene il suo invito, quindi chi ha il link vede tutto il tavolo. L\u2019indirizzo nella barra del browser non lo contiene.
link_without_an_invite = Questo tavolo \xE8 privato, quindi il link funziona solo per chi ci ha giocato e per i membri del suo registro. Chiedi a chi ha giocato un link valido per tutti.
life_points = Punti vita
stakes = Poste
title_over_the_game = { $title } nel corso della partita. L\u2019elenco qui sotto d\xE0 i valori a questa mossa.
passed = Superato:
failed = FALLITO:
checking = Controllo in corso\u2026
was_it_fair = \xC8 stata regolare?
fair = Regolare: ogni controllo \xE8 superato. Nessuna mescolata e nessuna mossa \xE8 stata cambiata.
not_proved = Non \xE8 dimostrato: un controllo \xE8 fallito.
checked_by_this_browser = Controlli di questo browser
no_webcrypto = Nessuno: i browser offrono WebCrypto solo su https o su localhost.
the_servers_audit = La verifica del server
download_the_export = Scarica l\u2019esportazione
game_replay = { $game }: replay
replay_controls = Comandi della riproduzione
first_move = Prima mossa
previous_move = Mossa precedente
pause = Pausa
play = Avvia
next_move = Mossa successiva
last_move = Ultima mossa
move_step_of_length = Mossa { $step } di { $length }
round = Giro
seen_by = Vista di
all_hands = Tutte le mani
share = Condividi
link_to_this_move = Link a questa mossa
event_version_does_not_match = L\u2019evento { $version } non corrisponde al suo hash.
the_hash_chain_of_length = La catena di hash dei { $length } eventi \xE8 integra.
seed_is_wrong = Il seme casuale del giro { $round } non riconduce all\u2019impegno iniziale.
every_seed_leads_back = Ogni seme casuale riconduce all\u2019impegno preso prima che qualcuno si sedesse.

## Card sets

faults_in_a_sheet =
    { $file } ha { $count } { $count ->
        [one] errore
       *[other] errori
    } da correggere{ $more ->
        [yes] , di cui sono mostrati i primi
       *[no] { "" }
    }.
sheet_without_faults =
    { $count } { $count ->
        [one] carta
       *[other] carte
    }, senza errori{ $notes ->
        [yes] , ma leggi le note qui sotto
       *[no] { "" }
    }.
file_not_text = Il file { $why }.
every_card_has_both = Ogni carta li ha entrambi. Il tipo \xE8 mei, buff, spell o trap.
for_a_mei = Per un Mei. Un potenziamento alza uno dei due.
for_a_spell_or_trap = Per una magia o una trappola. Al massimo uno pu\xF2 richiedere un bersaglio.
yes_for_a_spell = Yes, per una magia che resta in gioco. Ha solo aura e upkeep.
a_ready_made_deck = Un mazzo pronto, da 36 a 55 carte, con le copie di ogni carta.
life_points_and_cards = Punti vita e carte.
a_meis_attack_and_defense = Attacco e difesa di un Mei, per questo turno. Oppure: opponent.
an_opposing_card = Una carta avversaria. Oppure: buff, spell.
a_mei_goes_back = Un Mei torna in mano. Oppure: own.
from_your_graveyard_a_mei = Dal tuo cimitero, un Mei in campo o una carta in mano.
ends_the_attack_on_you = Annulla l\u2019attacco contro di te.
changes_every_mei_of_that_side = Modifica ogni Mei di quel lato.
as_each_of_your_turns_starts = All\u2019inizio di ogni tuo turno. Oppure: damage.
how_to_write_a_card = Come si scrive una carta
columns = Colonne
rows_above_the_header = Le righe sopra l\u2019intestazione possono dare name e max_copies del set. Una riga o una colonna che inizia con # \xE8 un commento.
effects = Effetti
nothing_is_saved_yet = Non \xE8 stato ancora salvato nulla.
duel_a_friend = Sfida gli amici
duel_a_bot = Sfida un bot
download = Scarica
link_to_share = Link da condividere
that_file_is_over_1_mb = Il file supera 1 MB. Togli le immagini, oppure salvalo come CSV.
untitled = Senza titolo
the_set_is_saved = Il set \xE8 salvato.
name_leaves_your_list = { $name } viene tolto dal tuo elenco. Il suo link, e i mazzi e le partite che lo usano, continuano a funzionare.
remove_this_set = Rimuovere questo set?
remove_it = Rimuovilo
removed = Rimosso.
design_a_card_set = Crea un set di carte
write_one_card_on_each = Scrivi una carta per ogni riga di un foglio di calcolo. Vedrai come vengono prima di salvare.
download_a_template = Scarica un modello
download_the_starter_set = Scarica il set base
your_sheet = Il tuo foglio
my_sets = I miei set
remove_name = Rimuovi { $name }
choose_it_again_or_another = Sceglilo di nuovo, o scegline un altro
save_this_set = Salva questo set

## Joining a server

this_server_is_private = Questo server \xE8 privato
about_a_private_server = Solo i suoi membri vedono chi gioca e le partite. Per entrare serve un invito di chi gestisce il server.
you_are_invited = Hai un invito
about_an_invitation = Scegli il nome che vedranno le altre persone. L\u2019invito vale una volta sola.
join_this_server = Entra
invited_while_signed_in = Questo browser \xE8 gi\xE0 connesso come { $name }. Un invito serve a creare un nuovo account.
keep_this_account = Tieni questo account
sign_out_and_join = Esci e crea un nuovo account
that_is_no_invitation = { refused_registration_closed }
refused_name_reserved = Questo nome potrebbe passare per uno del server. Scegline un altro.
refused_invitation_spent = Questo invito \xE8 gi\xE0 stato usato, oppure \xE8 scaduto. Se l\u2019hai usato tu, accedi. Altrimenti chiedine uno nuovo a chi gestisce il server.

## Blocks, reports and what the operator did

block = Blocca
unblock = Sblocca
report = Segnala
block_or_report = Blocca o segnala una persona
block_name = Bloccare { $name }?
about_blocking = I suoi inviti non ti arriveranno pi\xF9, nemmeno quelli gi\xE0 inviati, e la ricerca di partite non vi abbiner\xE0. Non riceve alcun avviso. Puoi annullare il blocco nella pagina Account.
you_have_blocked_name = Hai bloccato { $name }.
you_have_unblocked_name = Hai sbloccato { $name }.
blocked_players = Persone bloccate
you_have_blocked_nobody = Non hai bloccato nessun account.
report_name = Segnala { $name }
about_reporting =
    Chi gestisce il server legge la segnalazione, con il tuo nome{ $atTable ->
        [yes] {" "}e un link a questo tavolo
       *[no] {""}
    }. La persona segnalata non la vede.
what_happened = Che cosa \xE8 successo
send_the_report = Invia la segnalazione
the_report_is_sent = La segnalazione \xE8 stata inviata.
this_cannot_be_blank = Scrivi qualcosa qui.
you_are_suspended = Chi gestisce il server ha sospeso il tuo account: \xAB{ $reason }\xBB
what_a_suspended_player_can_do = Non puoi giocare, ma puoi ancora vedere le tue partite e saldare i tuoi registri.
your_name_is_locked = Chi gestisce il server ha cancellato e bloccato il tuo nome, quindi non puoi sceglierne un altro.
what_the_operator_did = Interventi di chi gestisce il server
see_the_table = Vedi il tavolo
show_more = Mostra altro
an_act_of_the_operator =
    { $action ->
        [suspend] Account sospeso
        [lift_suspension] Sospensione revocata
        [lock_name] Nome bloccato
        [unlock_name] Nome sbloccato
        [erase_name] Nome cancellato
        [issue_token] Nuovo token rilasciato
        [end_token] Token revocato
        [end_all_tokens] Tutti i token revocati
        [purge] Dati eliminati
        [void_round] Giro annullato
        [close_table] Tavolo chiuso
        [hide_table] Tavolo nascosto
        [show_table] Tavolo di nuovo visibile
        [unrate_table] Tavolo tolto dalle classifiche
        [erase_table_name] Nome del tavolo cancellato
        [retry_audit] Verifica ripetuta
        [dismiss_audit] Verifica fallita scartata
        [hand_over_book] Cassa di un registro passata
        [create_application] Applicazione aggiunta
        [rotate_application_key] Chiave dell\u2019applicazione sostituita
        [suspend_application] Applicazione sospesa
        [resume_application] Sospensione dell\u2019applicazione revocata
        [change_redirects] Indirizzi di ritorno cambiati
        [create_invitation] Invito creato
        [withdraw_invitation] Invito ritirato
        [resolve_report] Segnalazione risolta
        [dismiss_report] Segnalazione respinta
        [reopen_report] Segnalazione riaperta
        [retry_job] Lavoro ripetuto
        [dismiss_job] Lavoro fallito scartato
        [rotate_signing_key] Chiave di firma sostituita
       *[other] { $action }
    }
storage = Spazio
size_of_most = { $size } su { $most }
added_today = Aggiunto oggi
card_sets = Set di carte
about_my_storage = Oltre una quota non puoi iniziare nulla di nuovo, ma le tue partite finiscono e i tuoi registri si possono saldare.
slowed_past_the_quota = Hai superato la tua quota di spazio, quindi il server accetta le tue modifiche lentamente. Riprova tra { $minutes } min.
too_often = L\u2019hai fatto tutte le volte che il server permette per ora. Riprova tra { $minutes } min.
how_a_table_ended =
    { $reason ->
        [closed] Chiuso da chi gestisce il server
        [work_limit] Fermato al limite dei bot
       *[other] { finished }
    }
hidden = Nascosto
this_table_is_hidden = Chi gestisce il server ha nascosto questo tavolo alle persone estranee.
hidden_so_no_invites = Chi gestisce il server ha nascosto questo tavolo, quindi non si possono invitare altre persone.
taken_out_of_the_ratings = Chi gestisce il server ha tolto questa partita dalle classifiche, e le sue variazioni sono state annullate.
games_taken_out_of_a_rating =
    Chi gestisce il server ha tolto { $count ->
        [one] una partita
       *[other] { $count } partite
    } dalle classifiche. Nel grafico ogni rettifica \xE8 un passo.

## The operator's console

operators_console = Console di gestione
operators_token = Token di gestione
about_the_operators_token = Questa pagina \xE8 per chi gestisce il server. Il token \xE8 l\u2019impostazione MAZZO_OPERATOR_TOKEN. Il browser non lo conserva, quindi lo richiede se ricarichi o apri un\u2019altra scheda.
not_the_operators_token = Questo non \xE8 il token di chi gestisce il server.
open_the_console = Apri la console
lock_the_console = Chiudi
health = Stato
players = Persone
reports = Segnalazioni
applications = Applicazioni
failures = Errori
log = Interventi
status = Stato
reason = Motivo
reason_if_any = Motivo (facoltativo)
players_read_the_reason = Le persone coinvolte possono leggere il motivo. Resta registrato per sempre, quindi non scriverci nomi.
that_is_done = Fatto.
no_acts = Ancora nessun intervento.
the_store_is_down = Il database non accetta scritture. Finch\xE9 non riprende non si pu\xF2 giocare.
the_store_is_nearly_full = Il database \xE8 quasi pieno. Nuovi tavoli, caricamenti e registrazioni vengono rifiutati. Elimina dei dati da Spazio, oppure alza il limite di memoria.
the_archive_is_down = L\u2019archivio dei tavoli conclusi non \xE8 utilizzabile.
the_archive_lacks_tables =
    Nell\u2019archivio { $count ->
        [one] manca un tavolo concluso
       *[other] mancano { $count } tavoli conclusi
    }.
this_server = Questo server
memory = Memoria
the_store = Database
the_archive = Archivio
up_or_down =
    { $up ->
        [yes] Funziona
        [no] Non funziona
       *[none] Non ancora usato
    }
who_can_read = Chi vede le partite
members_only = Solo i membri
no_memory_limit = Il database non ha un limite di memoria, quindi Mazzo non pu\xF2 sapere quando \xE8 quasi pieno.
work_that_waits = In attesa
open_reports = Segnalazioni aperte
failed_jobs = Lavori falliti
failed_audits = Verifiche fallite
oldest_waiting_job = Attesa del lavoro pi\xF9 vecchio
lag_of_the_log = Ritardo di feed e verifiche
name_or_id = Nome o id
only_under_suspension = Solo account sospesi
only_from_one_address = Questi account sono stati creati dallo stesso indirizzo nell\u2019ultimo giorno.
show_everybody = Mostra tutti gli account
nobody_fits = Nessun account corrisponde.
under_suspension = in sospensione
name_locked = nome bloccato
of_an_application = tramite un\u2019applicazione
registered_on_time = Registrazione: { $time }.
others_from_this_address = Tutti gli account creati dallo stesso indirizzo
suspend = Sospendi
about_suspending = Non potr\xE0 pi\xF9 giocare n\xE9 creare nulla. Un giro in corso finisce come se avesse lasciato il tavolo, e i suoi debiti restano. Potrai revocare la sospensione.
lift_the_suspension = Revoca la sospensione
about_lifting = Potr\xE0 giocare di nuovo. I posti che ha perso non vengono restituiti.
erase_the_name = Cancella il nome
about_erasing_a_name = Il nome sparisce per sempre, anche dalle partite passate. Potr\xE0 sceglierne un altro. Per impedirlo, blocca il nome.
lock_the_name = Blocca il nome
about_locking_a_name = Il nome viene cancellato per sempre, e non potr\xE0 sceglierne un altro finch\xE9 non lo sblocchi.
unlock_the_name = Sblocca il nome
about_unlocking_a_name = Potr\xE0 di nuovo scegliere un nome.
purge = Elimina i dati
about_purging = Elimina per sempre i suoi tavoli, registri, set di carte, mazzi, webhook e segnalazioni, tranne quelli da cui dipende una partita o un registro altrui. L\u2019account resta.
purged = Dati eliminati. Tavoli: { $tables }. Registri: { $books }. Set di carte: { $sets }. Mazzi: { $decks }.
end_the_token = Revoca il token
end_all_tokens = Revoca tutti i token
about_ending_all_tokens = Revoca anche i suoi codici e accessi delle app, e rimuove le sue passkey. L\u2019account resta inaccessibile finch\xE9 non rilasci un token.
issue_a_token = Rilascia un token
about_issuing_a_token = Serve a chi non riesce pi\xF9 ad accedere. Revoca tutti i suoi token, codici e accessi delle app, e rimuove le sue passkey. Chi ha il nuovo token ha l\u2019account.
how_to_use_an_issued_token = Dallo solo alla persona interessata. Per accedere lo scrive in \xAB{ recovery_code_or_token }\xBB.
report_open = Aperta
report_resolved = Risolta
report_dismissed = Respinta
no_reports = Nessuna segnalazione.
reported_by = Segnalazione di { $name }
erased_with_its_account = (Il testo \xE8 stato cancellato insieme a un account.)
resolve = Risolvi
about_resolving = Indica che hai gestito la segnalazione, e non ha effetti sulla persona segnalata. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
dismiss_the_report = Respingi
about_dismissing_a_report = Indica che la segnalazione non richiede interventi. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
reopen = Riapri
about_reopening = La segnalazione torna in coda. Chi l\u2019ha inviata pu\xF2 leggere il motivo.
table_with_tag = Tavolo { $tag }
no_table_fits = Nessun tavolo corrisponde.
created_it = l\u2019ha creato
has_an_invitation = ha un invito
latest_moves = Ultimi eventi, dal pi\xF9 recente
entropy_given = Testo pubblico dato per mescolare: \xAB{ $text }\xBB
table_is_gone = Questo tavolo non esiste. Forse \xE8 stato eliminato con i dati di un account.
close_the_table = Chiudi il tavolo
about_closing_a_table = Il tavolo finisce per sempre. Un giro in corso viene annullato senza poste, e i giri precedenti restano validi. Non conta per le classifiche.
void_the_round = Annulla il giro
about_voiding = Il giro in corso viene annullato, senza poste. Se al tavolo restano smazzate da giocare, si ridanno le carte. Chi vede il tavolo pu\xF2 leggere il motivo.
hide_the_table = Nascondi il tavolo
about_hiding = Potr\xE0 trovarlo e leggerlo solo chi ci gioca o fa parte del suo registro, e il link di invito smetter\xE0 di funzionare. Potrai mostrarlo di nuovo.
show_the_table = Mostra il tavolo
about_showing = Chi poteva vederlo prima lo vedr\xE0 di nuovo.
take_out_of_the_ratings = Togli dalle classifiche
about_taking_out = Le variazioni di rating dovute a questo tavolo vengono annullate. Non si pu\xF2 tornare indietro.
erase_the_tables_name = Cancella il nome del tavolo
about_erasing_a_tables_name = Il nome sparisce per sempre, anche dalle sue rivincite.
book_with_tag = Registro { $tag }
treasurer_is_name = Tiene la cassa: { $name }
book_has_no_members = Questo registro non ha membri.
about_handing_over = Questa persona gestir\xE0 il registro. Chi teneva la cassa resta membro, e nessun saldo cambia.
invite_somebody = Invita una persona
about_inviting = Ricevi un link con cui una persona pu\xF2 registrarsi, entro 30 giorni.
whom_it_is_for = Per chi \xE8 (facoltativo)
a_link_for_this_machine_only = Questo link funziona solo sulla macchina del server. Imposta l\u2019indirizzo pubblico del server, oppure apri la console all\u2019indirizzo usato da chi gioca.
no_invitations = Nessun invito.
invitation_used_by = Usato da { $name }
state_of_an_invitation =
    { $status ->
        [open] Non ancora usato. Scadenza: { $time }.
        [expired] Scaduto: { $time }.
       *[used] Usato.
    }
about_withdrawing = Il suo link smette di funzionare.
add_an_application = Aggiungi un\u2019applicazione
about_applications = Un\u2019applicazione, ad esempio un bot di chat, riceve una chiave con cui crea account e agisce per loro conto.
no_applications = Nessuna applicazione.
its_key = La sua chiave
about_a_key = Chi ha questa chiave pu\xF2 agire per tutti gli account dell\u2019applicazione.
replace_the_key = Sostituisci la chiave
about_replacing_a_key = La vecchia chiave viene revocata subito, quindi l\u2019applicazione si ferma finch\xE9 non riceve quella nuova.
about_suspending_an_application = La sua chiave e i token dei suoi account vengono rifiutati, mentre il loro tempo continua a scorrere. Gli accessi concessi e i collegamenti finiscono per sempre.
about_resuming_an_application = La sua chiave e i token dei suoi account tornano a funzionare.
set_the_redirects = Imposta gli indirizzi di ritorno
about_redirects = Chi accede all\u2019applicazione con Mazzo pu\xF2 tornare solo a questi indirizzi.
one_address_a_line = Indirizzi, uno per riga
nothing_has_failed = Nessun errore.
attempts_until_time = Tentativi: { $count }. L\u2019ultimo: { $time }.
run_it_again = Ripeti
about_retrying = Riparte subito, ed esce dall\u2019elenco se riesce.
it_runs_again = Riparte subito.
dismiss_the_job = Scarta il lavoro
about_dismissing_a_job = Non verr\xE0 pi\xF9 ritentato, e rester\xE0 incompiuto.
dismiss_the_audit = Scarta la verifica
about_dismissing_an_audit = Esce dall\u2019elenco. Il tavolo non cambia, e chi lo verifica trova ancora il problema.
about_the_storage_list = Dal pi\xF9 grande. Seleziona degli account per sospenderli ed eliminarne i dati insieme.
nothing_is_stored = Non \xE8 stato ancora salvato nulla.
an_application = applicazione
parts_of_storage = Tavoli { $tables } \xB7 registri { $books } \xB7 set di carte { $sets } \xB7 oggi { $today }
select_name = Seleziona { $name }
select_all_from_address = Seleziona tutto da { $address }
select_none = Deseleziona
count_selected = Selezione: { $count }
suspend_and_purge = Sospendi ed elimina i dati
about_suspending_and_purging =
    Sospende { $count ->
        [one] questo account ed elimina per sempre i suoi dati
       *[other] questi { $count } account ed elimina per sempre i loro dati
    } da cui non dipendono altre persone. Controlla i nomi, perch\xE9 un circolo o una famiglia possono avere lo stesso indirizzo:
suspending_done_of_count = Sospensione: { $done } su { $count }. Tieni aperta questa scheda.
purging_done_of_count = Eliminazione: { $done } su { $count }. Tieni aperta questa scheda.
stopped_at_name = L\u2019operazione si \xE8 fermata a { $name }, e si pu\xF2 ripetere. { $why }
`};function ye(e){let t=new Set;return{get:()=>e,set(o){e=o;for(let r of t)r(o)},use(){let[,o]=A(e);return U(()=>(t.add(o),o(e),()=>{t.delete(o)}),[]),e}}}var bl=[];function ne(e,t,{personal:o=!0,storage:r="localStorage"}={}){let s=ye(t),i=null;function _(){return vl(()=>{let c=window[r].getItem(e);c!==i&&(i=c,s.set(JSON.parse(c??"null")??t))}),s.get()}function l(c){vl(()=>{c===t?window[r].removeItem(e):window[r].setItem(e,JSON.stringify(c)),i=window[r].getItem(e)}),s.set(c)}for(let c of["storage","pageshow"])addEventListener(c,_);return o&&bl.push(()=>l(t)),_(),{get:_,set:l,use:s.use}}function ln(){for(let e of bl)e()}function vl(e){try{e()}catch{}}var Dr=ne("mazzo.language","",{personal:!1}),kl=e=>[e,e.split("-")[0]??""].find(t=>Object.hasOwn(Io,t)),Ae=[Dr.get(),...navigator.languages].map(kl).find(Boolean)??"en",yt=Dr.get()&&kl(navigator.language)!==Ae?Ae:navigator.language;function Tl(e){let t=new Dn(e,{useIsolating:!1});return t.addResource(new qn(Io[e]??"")),t}var wl=Tl(Ae),Sl=()=>Object.keys(Io).map(e=>[e,String(Tl(e).getMessage("language_name")?.value)]);function $l(e){Dr.set(e),location.reload()}function Ed(e){return typeof e=="number"?new Te(e,{useGrouping:!1}):typeof e=="boolean"?e?"yes":"no":e??""}function Lo(e,t={}){let o=wl.getMessage(e)?.value,r=Object.entries(t).map(([s,i])=>[s,Ed(i)]);return o?wl.formatPattern(o,Object.fromEntries(r)):void 0}var a=(e,...[t])=>Lo(e,t)??e;function J(e,t){let o=Object.fromEntries(Object.keys(t).map(r=>[r,`\0${r}\0`]));return(Lo(e,o)??e).split("\0").map((r,s)=>s%2?t[r]:r)}var Mt=e=>new Intl.ListFormat(Ae).format(e);var El=3600*1e3,Un=ne("mazzo.unanswered",{}),qr=new Set,Ur=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join("");function vt(e){let t=Object.fromEntries(Object.entries(Un.get()).filter(([,{at:r}])=>Date.now()<r+El)),o=t[e]?.value??Ur(crypto.getRandomValues(new Uint8Array(16)));return Un.set({...t,[e]:{value:o,at:Date.now()}}),qr.add(e),o}var Cl=e=>Object.entries(Un.get()).some(([t,{at:o}])=>t.includes(e)&&Date.now()<o+El);function Br(e){let t=Object.entries(Un.get()),o=t.filter(([r])=>!(e&&qr.has(r)));o.length<t.length&&Un.set(Object.fromEntries(o)),qr.clear()}var Cd=/^\(erased\)/,Ad=/^bot-(\w+)-(\d+)$/,Oo=e=>e.replace(Cd,a("erased_name"));function Bn(e){if(!e||typeof e!="object")return e;let t=e,[,o,r]=String(t.player).match(Ad)??[];if(t.display_name){let i=o&&a("house_bot",{kind:o,number:r});t.display_name=i?t.display_name.replace(t.name??"",i):Oo(t.display_name)}let s=t.display_names??{};for(let[i,_]of Object.entries(s))s[i]=Oo(_);for(let[i,_]of Object.entries(e))i!=="events"&&Bn(_);return e}var bt=class extends Error{constructor(o){let r=Object.keys(o.errors??{})[0]?.split(".")[0],s=[o.reason,`field_${r}`,o.code].map(i=>Lo(`refused_${i}`));super(s.find(Boolean)??o.detail);this.problem=o}problem};function No(e){throw e instanceof ft?new bt(e.problem):e}function xd({problem:e,retryAfterMs:t}){if(e?.code!=="rate_limited")return;let o=Math.ceil(t/6e4);if(e.reason==="over_quota")return a("slowed_past_the_quota",{minutes:o});if(o>1)return a("too_often",{minutes:o})}function _n(e,t){let o=t?.code==="rate_limited"?a("there_were_too_many_requests"):a("the_server_did_not_answer_sentence"),r=a("that_may_or_may_not"),s=e.method==="GET"?a("try_again_in_a_moment"):r,i=new _e(t?.code??"no_answer",(t&&xd(t))??`${o} ${s}`);return Object.assign(i,{retryAfterMs:t?.retryAfterMs??0})}var Z=(e,...t)=>e instanceof bt&&t.includes(e.problem.code),X=(...e)=>t=>{if(!Z(t,...e))throw t};var S=ne("mazzo.me",null);var Pd=8e3,Rd=18e4,Md=2e4,It=e=>new Promise(t=>setTimeout(t,e));async function Id(e){let t=new Uint8Array(await e.clone().arrayBuffer());return t.length<4096?new TextDecoder("latin1").decode(t):String(t.reduce((o,r)=>(o*257+r)%0xfffffffffef,t.length))}var Gr=class extends gt{async send(t,o){let r=S.get();t.method==="POST"&&!t.headers.has("Idempotency-Key")&&t.headers.set("Idempotency-Key",vt(`${t.url} ${await Id(t)}`));let s=await super.send(t,o).catch(i=>{throw i instanceof _e?_n(t,i):i});if(r&&S.get()?.id!==r.id)throw new Error(a("you_have_signed_out"));if(s.status>=500)throw _n(t);return s}},Lt=new Gr(".",()=>S.get()?.token,{patienceMs:Md,timeoutMs:Pd,lang:Ae}),y=Lt.raw,wt=e=>Lt.send(e,{timeoutMs:Rd});async function g(e){let{data:t,error:o,response:r}=await e;if(r.ok)return Bn(t);let s=o;throw s?.code?new bt(s):new Error(a("the_server_could_not_do_that"))}var Ve=(e,t)=>({path:{table:e},header:t?{Invite:t}:{}});async function De(e,t){let o=await wt(new Request(e,{headers:t?{Invite:t}:{}}));if(!o.ok)throw new bt(await o.json());let r=document.createElement("a");return r.href=URL.createObjectURL(await o.blob()),r.download=o.headers.get("Content-Disposition")?.match(/"(.+)"/)?.[1]??`mazzo-${e.split("/").pop()}.json`,r.click(),setTimeout(()=>URL.revokeObjectURL(r.href),6e4),a("downloaded")}async function Gn(e,t=1/0){let{items:o,next:r}=await e();for(;r&&t>1;t--){let s=await e(r);[o,r]=[[...o,...s.items],s.next]}return{items:o,next:r}}var xe=async e=>(await Gn(e)).items;var Ld=Symbol.for("pv"),Od=0;function n(e,t,o,r,s,i){t||(t={});var _,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?_=t[l]:c[l]=t[l];var d={type:e,props:c,key:o,ref:_,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ld,__v:--Od,__i:-1,__u:0};return(s||i)&&(d.__source=s,d.__self=i),Q.vnode&&Q.vnode(d),d}function T(e=""){let t=e.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g,"");return/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u.test(t)?`\u2068${t}\u2069`:t}function zo({of:e}){let[,t,o]=e.match(/^(.*?)( #[\w-]{4,24})?$/s)??[];return n("span",{class:"name",title:e,children:[n("bdi",{children:t}),o&&n("span",{children:o})]})}var at=4e3,Wr=["play","money","account"],Nd={items:[],next:null,has_recovery_code:!1,has_passkey:!1},Ke=async()=>await g(y.GET("/v1/players/me/tokens")).catch(X("insufficient_scope"))??Nd,cn=e=>g(y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:e}}})).catch(X("not_found","unauthenticated")),Ue=e=>e?.scopes.length===Wr.length&&!e.expires_at,rt=e=>e?.items.find(({current:t})=>t);function Be({name:e}){return e==="First token"?a("the_first_device"):e==="Unnamed token"?a("unnamed_token"):T(e)}var D=({error:e})=>e?n("p",{class:"trouble",role:"alert",children:e.message}):null,ie=({error:e})=>e?n("section",{class:"panel narrow",children:[n(F,{children:a("that_did_not_work")}),n(D,{error:e}),n("a",{href:"#/",children:a("back_to_the_lobby")})]}):n("p",{role:"status",children:a("loading")});function F({children:e,tab:t}){return U(()=>{document.title=`${t??e} \xB7 Mazzo`},[e,t]),n("h1",{children:e})}var R=({label:e,children:t})=>n("label",{class:"field",children:[n("span",{children:e}),t]});function be({label:e,text:t}){let o=ge(null),[r,s]=A("");function i(){o.current?.select(),navigator.clipboard?.writeText(t).then(()=>s(t),()=>{})}return n("div",{class:"row end",children:[n(R,{label:e,children:n("input",{ref:o,readOnly:!0,value:t})}),n("button",{type:"button",onClick:i,children:r===t?a("copied"):a("copy")})]})}function un({label:e,title:t,children:o}){let r=ge(null),s=Vi();return n(b,{children:[n("button",{type:"button",class:"quiet",onClick:()=>r.current?.showModal(),children:e}),n("dialog",{ref:r,class:"panel","aria-labelledby":s,children:[n("form",{method:"dialog",class:"row spread",children:[n("h2",{id:s,children:t??e}),n("button",{type:"submit",children:a("close")})]}),o]})]})}var Ye=({label:e,children:t})=>n("section",{class:"scrolling","aria-label":e,tabIndex:0,children:t}),Fo=()=>n("a",{class:"button quiet back-link",href:"#/","aria-label":a("back_to_the_lobby"),children:"\u2039"}),ee=({more:e,children:t})=>e?n("button",{type:"button",onClick:e,children:t}):null,st=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),{timeZone:Bt}=Intl.DateTimeFormat().resolvedOptions(),Gt=e=>new Date(e).toLocaleDateString(yt,{dateStyle:"medium",timeZone:e.includes("T")?void 0:"UTC"}),B=e=>new Date(e).toLocaleString(yt,{dateStyle:"medium",timeStyle:"short"});var zd=8e3,Al="answers",Ge=ye(null),Wn=ye(null);async function $(e){if(Ge.get()?.kind!=="busy"){Ge.set({kind:"busy",text:a("working")});try{let t=await e();Br(!0),Ge.set(typeof t=="string"?{kind:"done",text:t}:null)}catch(t){Br(!(t instanceof _e)),Ge.set({kind:"failed",text:t.message})}}}var jr=e=>Ge.set({kind:"busy",text:e});function Do(e){Ge.get()?.kind!=="busy"&&Ge.set({kind:"failed",text:e})}var K=e=>t=>{t.preventDefault();let o=t.currentTarget,r=new FormData(o,t.submitter);$(()=>e(s=>String(r.get(s)??"").trim(),o))},L=(e,t,...o)=>new Promise(r=>Wn.set({title:e,text:t,answers:o,answer:r})).finally(()=>Wn.set(null));async function Hr(e,t,o,r){let s=r.map(({value:l=""})=>l),i=r.map(({label:l,maxLength:c,value:d="",required:u,rows:h},p)=>{let f={form:Al,dir:"auto",maxLength:c,required:u,defaultValue:d,onInput:({currentTarget:w})=>{s[p]=w.value,w.setCustomValidity(u&&!w.value.trim()?a("this_cannot_be_blank"):"")}};return n(R,{label:l,children:h?n("textarea",{rows:h,...f}):n("input",{...f})},l)});return await L(e,n(b,{children:[typeof t=="string"?n("p",{children:t}):t,i]}),o)?s.map(l=>l.trim()):void 0}var dn=async(e,t,o,r)=>(await Hr(e,t,o,[r]))?.[0];function kt(){Ge.get()?.kind!=="busy"&&Ge.set(null)}addEventListener("hashchange",()=>{Wn.get()?.answer(""),Ge.get()?.kind==="failed"&&kt()});function Vr(){let[e,t]=[Ge.use(),Wn.use()];return!e||t?null:n("div",{class:`notice row spread ${e.kind}`,children:[n("p",{role:e.kind==="failed"?"alert":"status",children:e.text}),e.kind!=="busy"&&n("button",{type:"button",class:"quiet","aria-label":a("dismiss"),onClick:kt,children:"\xD7"})]},e.kind)}function xl(){let[e,t]=[Ge.use(),Wn.use()],o=t?null:e;return U(()=>{document.body.classList.toggle("busy",o?.kind==="busy");let r=o?.kind==="done"?setTimeout(kt,zd):0;return()=>clearTimeout(r)},[o]),n("aside",{"aria-label":a("how_it_went"),"aria-live":"polite",children:[n(Vr,{}),t&&n(Fd,{...t},t)]})}function Fd({title:e,text:t,answers:o,answer:r}){let s=ge(null);return U(()=>s.current?.showModal(),[]),n("dialog",{ref:s,class:"panel","aria-label":e,onClose:()=>r(s.current?.returnValue??""),children:[n("h2",{children:e}),typeof t=="string"?n("p",{children:t}):t,n("form",{id:Al,method:"dialog",class:"row",children:[n("button",{type:"button",onClick:()=>s.current?.close(""),children:o.length?a("cancel"):a("done")}),o.map(i=>n("button",{type:"submit",value:i,class:"primary",children:i},i))]})]})}var Dd=5e3,Pl=new Map;function Rl(){history.state||history.replaceState(Math.random(),"");let e=Pl.get(history.state)??{values:new Map};return Pl.set(history.state,e),e}var jn=Rl();history.scrollRestoration="manual";addEventListener("hashchange",()=>{jn.scrolled=scrollY,jn=Rl()});function Pe(e,t){let[o,r]=A(jn.values.get(e)??t);return jn.values.set(e,o),[o,r]}function Ml(e){U(()=>{let[t,o]=[jn.scrolled??0,new AbortController],r=new ResizeObserver(()=>scrollTo(0,t));scrollTo(0,t),t&&r.observe(document.body),o.signal.addEventListener("abort",()=>r.disconnect());let s=o.signal;for(let i of["wheel","pointerdown","keydown"])addEventListener(i,()=>o.abort(),{signal:s});return setTimeout(()=>o.abort(),Dd),()=>o.abort()},[e])}function x(e,t,o){let[r,s]=A({}),[i,_]=A(0),l=()=>_(c=>c+1);return U(()=>{let c=!0,d=0;return e().then(u=>c&&s({value:u}),u=>c&&s(h=>({...h,error:u}))).then(()=>{c&&o&&(d=setTimeout(l,o))}),()=>{c=!1,clearTimeout(d)}},[...t,i]),{...r,reload:l}}function Le(e,t,o,r){let[s,i]=Pe(e,1),{value:_,error:l}=x(()=>Gn(t,s),[...o,s],r);return{items:_?.items,more:_?.next?()=>i(s+1):void 0,error:l}}var mn=ye(0),Il=()=>mn.use(),qd=()=>xe(e=>g(y.GET("/v1/players/me/blocks",{params:{query:{cursor:e}}}))),qo=e=>x(async()=>S.get()?qd():[],[mn.use()],e);async function Ll(e,t){if(await L(a("block_name",{name:t}),a("about_blocking"),a("block")))return await g(y.PUT("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),mn.set(mn.get()+1),a("you_have_blocked_name",{name:t})}async function Ol(e,t){return await g(y.DELETE("/v1/players/me/blocks/{player}",{params:{path:{player:e}}})),mn.set(mn.get()+1),a("you_have_unblocked_name",{name:t})}var Hn=ne("mazzo.invites",{invites:{}},{storage:"sessionStorage"});function Kr(){let[{player:e,invites:t},o]=[Hn.get(),S.get()?.id];return e!==o&&Object.keys(t).length&&Hn.set({player:o,invites:e?{}:t}),Hn.get().invites}var Uo=(e,t)=>Hn.set({player:S.get()?.id,invites:{...Kr(),[e]:t}});function Nl(e){return Hn.use(),Object.hasOwn(Kr(),e)?Kr()[e]:void 0}var Yr=location.hash;function zl(){Yr=location.hash;let[e="",t]=location.hash.slice(2).split("?"),[o="",r="",s=""]=e.split("/"),i=new URLSearchParams(t),_=i.get("invite");return _&&(Uo(r,_),i.delete("invite"),it(e,Object.fromEntries(i))),{page:o,id:r,item:s,query:i}}var Fl=ye(zl());addEventListener("hashchange",()=>Fl.set(zl()));var Bo=Fl.use;function it(...e){location.hash===Yr&&(history.replaceState(history.state,"",I(...e)),Yr=location.hash)}function I(e,t={}){let o=Object.entries(t).flatMap(([r,s])=>s==null?[]:[[r,String(s)]]);return`#/${e}${o.length?`?${new URLSearchParams(o)}`:""}`}var oe=(...e)=>location.assign(I(...e)),lt=(...e)=>new URL(I(...e),location.href).href;var Go={between:"",reason:""};async function Dl(e,t,o,r){let s=`${S.get()?.id} ${e}`,i=Go.between===s?Go.reason:"",_={label:a("what_happened"),maxLength:1e3,rows:4,required:!0,value:i},l=a("about_reporting",{atTable:!!o}),c=await dn(a("report_name",{name:t}),l,a("send_the_report"),_);if(c)return Go={between:s,reason:c},await g(y.POST("/v1/reports",{headers:r?{Invite:r}:{},body:{player:e,reason:c,table:o}})),Go={between:"",reason:""},a("the_report_is_sent")}var Zr=({player:e,name:t,blocked:o})=>{let r=o?a("unblock"):a("block");return n("button",{type:"button",class:"quiet","aria-label":`${r}: ${t}`,onClick:()=>$(()=>(o?Ol:Ll)(e,t)),children:r})},ql=({table:e,invite:t,...o})=>n(b,{children:[n(Zr,{...o}),n("button",{type:"button",class:"quiet","aria-label":`${a("report")}: ${o.name}`,onClick:()=>$(()=>Dl(o.player,o.name,e,t)),children:a("report")})]});function Qr(e){let[t,o]=[S.use(),qo().value];return!t||t.id===e.player?null:n(ql,{...e,blocked:o?.some(({id:r})=>r===e.player)})}function Ul({creator:e,invited:t}){let o=t.find(({player:r})=>r===S.get()?.id);if(o&&e!==o.player&&e!=="matchmaker")return{player:e,name:T(o.invited_by)}}function Bl({table:e}){let t=Ul(e);return n("div",{class:"row",children:t&&n(ql,{...t,table:e.id})})}function Jr({table:e,invite:t}){let o=S.use(),[r,s]=A(!1),i=[...e.replaced,...e.seats].flatMap(c=>c&&!c.player.startsWith("bot-")?[{player:c.player,name:c.display_name}]:[]),_=[Ul(e)??[],i].flat(),l=[...new Map(_.map(c=>[c.player,c])).values()].filter(({player:c})=>c!==o?.id);return!o||!l.length?null:n("details",{class:"panel",onToggle:c=>s(c.currentTarget.open),children:[n("summary",{children:a("block_or_report")}),r&&n("ul",{class:"list later",children:l.map(c=>n("li",{children:[n("strong",{children:n("a",{href:I(`players/${c.player}`),children:c.name})}),n("div",{class:"row",children:n(Qr,{...c,table:e.id,invite:t})})]},c.player))})]})}function Gl(){let{value:e,error:t}=qo(at);return n("section",{class:"panel",children:[n("h2",{children:a("blocked_players")}),n(D,{error:t}),e?.length===0&&n("p",{class:"soft",children:a("you_have_blocked_nobody")}),n("ul",{class:"list blocks",children:e?.map(({id:o,display_name:r})=>n("li",{class:"row spread",children:[n("strong",{children:r}),n(Zr,{player:o,name:r,blocked:!0})]},o))})]})}var Vn=({action:e})=>/_(round|table|table_name|audit)$/.test(e),Kn=({at:e,action:t,reason:o,children:r})=>n("li",{children:[n("div",{children:[n("strong",{children:a("an_act_of_the_operator",{action:t})})," ",r]}),o&&n("div",{children:a("quoted",{text:T(o)})}),n("small",{children:B(e)})]});function Wl(){let e=r=>g(y.GET("/v1/players/me/history",{params:{query:{cursor:r}}})),{items:t,more:o}=Le("history",e,[],at);return t?.length?n("section",{class:"panel typed",children:[n("h2",{children:a("what_the_operator_did")}),n("ul",{class:"list history",children:t.map(r=>n(Kn,{...r,children:Vn(r)&&n("a",{href:I(`tables/${r.subject}`),children:a("see_the_table")})},r.id))}),n(ee,{more:o,children:a("show_more")})]}):null}var jl=["B","KiB","MiB","GiB","TiB"];function Ze(e){let t=Math.min(Math.floor(Math.log2(Math.max(e,1))/10),jl.length-1);return`${(e/1024**t).toLocaleString(yt,{maximumFractionDigits:1})}\xA0${jl[t]}`}var Wt=(e,t)=>t===null?Ze(e):a("size_of_most",{size:Ze(e),most:Ze(t)}),Xr=({label:e,bytes:t,most:o})=>o?n("meter",{"aria-label":e,value:t,max:o,high:.8*o,optimum:0}):null,Wo=({rows:e})=>n("dl",{class:"facts",children:e.map(([t,o])=>n("div",{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),es=({of:e})=>n(b,{children:[n(Xr,{label:a("storage"),bytes:e.bytes,most:e.quota}),n(Wo,{rows:[[a("total"),Wt(e.bytes,e.quota)],[a("added_today"),Wt(e.today,e.daily_quota)],[a("tables"),Ze(e.tables)],[a("books"),Ze(e.books)],[a("card_sets"),Wt(e.card_sets,e.card_sets_quota)],[a("account"),Ze(e.account)]]})]});function Hl(){let{value:e,error:t}=x(()=>g(y.GET("/v1/players/me/storage")),[]);return n("section",{class:"panel",children:[n("h2",{children:a("storage")}),n(D,{error:t}),e&&n(es,{of:e}),!!e?.quota&&n("p",{class:"soft",children:a("about_my_storage")})]})}var ts=ye(void 0);function Vl(e){JSON.stringify(e)!==JSON.stringify(ts.get())&&ts.set(e)}function jo(){let[e,t]=[S.use(),ts.use()];return t?.id===e?.id?t:void 0}var jt=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(jt||{}),Ud=[0,1],Yl=[1,0],Zl=[2,3],Ql=[3,2],Bd={L:Ud,M:Yl,Q:Zl,H:Ql},Gd=/^\d*$/,Wd=/^[A-Z0-9 $%*+./:-]*$/,ns="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",ss=1,is=40,Kl=3,jd=3,Ho=40,Hd=10,Jl=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Xl=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],os=class{constructor(t,o,r,s){if(this.version=t,this.ecc=o,t<ss||t>is)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let i=Array.from({length:this.size}).fill(!1);for(let l=0;l<this.size;l++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let _=this.addEccAndInterleave(r);if(this.drawCodewords(_),s===-1){let l=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let d=this.getPenaltyScore();d<l&&(s=c,l=d),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,o){return t>=0&&t<this.size&&o>=0&&o<this.size&&this.modules[o][t]}drawFunctionPatterns(){for(let r=0;r<this.size;r++)this.setFunctionModule(6,r,r%2===0,jt.Timing),this.setFunctionModule(r,6,r%2===0,jt.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),o=t.length;for(let r=0;r<o;r++)for(let s=0;s<o;s++)r===0&&s===0||r===0&&s===o-1||r===o-1&&s===0||this.drawAlignmentPattern(t[r],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let o=this.ecc[1]<<3|t,r=o;for(let i=0;i<10;i++)r=r<<1^(r>>>9)*1335;let s=(o<<10|r)^21522;for(let i=0;i<=5;i++)this.setFunctionModule(8,i,Tt(s,i));this.setFunctionModule(8,7,Tt(s,6)),this.setFunctionModule(8,8,Tt(s,7)),this.setFunctionModule(7,8,Tt(s,8));for(let i=9;i<15;i++)this.setFunctionModule(14-i,8,Tt(s,i));for(let i=0;i<8;i++)this.setFunctionModule(this.size-1-i,8,Tt(s,i));for(let i=8;i<15;i++)this.setFunctionModule(8,this.size-15+i,Tt(s,i));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let r=0;r<12;r++)t=t<<1^(t>>>11)*7973;let o=this.version<<12|t;for(let r=0;r<18;r++){let s=Tt(o,r),i=this.size-11+r%3,_=Math.floor(r/3);this.setFunctionModule(i,_,s),this.setFunctionModule(_,i,s)}}drawFinderPattern(t,o){for(let r=-4;r<=4;r++)for(let s=-4;s<=4;s++){let i=Math.max(Math.abs(s),Math.abs(r)),_=t+s,l=o+r;_>=0&&_<this.size&&l>=0&&l<this.size&&this.setFunctionModule(_,l,i!==2&&i!==4,jt.Position)}}drawAlignmentPattern(t,o){for(let r=-2;r<=2;r++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,o+r,Math.max(Math.abs(s),Math.abs(r))!==1,jt.Alignment)}setFunctionModule(t,o,r,s=jt.Function){this.modules[o][t]=r,this.types[o][t]=s}addEccAndInterleave(t){let o=this.version,r=this.ecc;if(t.length!==Vo(o,r))throw new RangeError("Invalid argument");let s=Xl[r[0]][o],i=Jl[r[0]][o],_=Math.floor(as(o)/8),l=s-_%s,c=Math.floor(_/s),d=[],u=tm(i);for(let p=0,m=0;p<s;p++){let f=t.slice(m,m+c-i+(p<l?0:1));m+=f.length;let w=nm(f,u);p<l&&f.push(0),d.push(f.concat(w))}let h=[];for(let p=0;p<d[0].length;p++)d.forEach((m,f)=>{(p!==c-i||f>=l)&&h.push(m[p])});return h}drawCodewords(t){if(t.length!==Math.floor(as(this.version)/8))throw new RangeError("Invalid argument");let o=0;for(let r=this.size-1;r>=1;r-=2){r===6&&(r=5);for(let s=0;s<this.size;s++)for(let i=0;i<2;i++){let _=r-i,c=(r+1&2)===0?this.size-1-s:s;!this.types[c][_]&&o<t.length*8&&(this.modules[c][_]=Tt(t[o>>>3],7-(o&7)),o++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let o=0;o<this.size;o++)for(let r=0;r<this.size;r++){let s;switch(t){case 0:s=(r+o)%2===0;break;case 1:s=o%2===0;break;case 2:s=r%3===0;break;case 3:s=(r+o)%3===0;break;case 4:s=(Math.floor(r/3)+Math.floor(o/2))%2===0;break;case 5:s=r*o%2+r*o%3===0;break;case 6:s=(r*o%2+r*o%3)%2===0;break;case 7:s=((r+o)%2+r*o%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[o][r]&&s&&(this.modules[o][r]=!this.modules[o][r])}}getPenaltyScore(){let t=0;for(let i=0;i<this.size;i++){let _=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[i][d]===_?(l++,l===5?t+=Kl:l>5&&t++):(this.finderPenaltyAddHistory(l,c),_||(t+=this.finderPenaltyCountPatterns(c)*Ho),_=this.modules[i][d],l=1);t+=this.finderPenaltyTerminateAndCount(_,l,c)*Ho}for(let i=0;i<this.size;i++){let _=!1,l=0,c=[0,0,0,0,0,0,0];for(let d=0;d<this.size;d++)this.modules[d][i]===_?(l++,l===5?t+=Kl:l>5&&t++):(this.finderPenaltyAddHistory(l,c),_||(t+=this.finderPenaltyCountPatterns(c)*Ho),_=this.modules[d][i],l=1);t+=this.finderPenaltyTerminateAndCount(_,l,c)*Ho}for(let i=0;i<this.size-1;i++)for(let _=0;_<this.size-1;_++){let l=this.modules[i][_];l===this.modules[i][_+1]&&l===this.modules[i+1][_]&&l===this.modules[i+1][_+1]&&(t+=jd)}let o=0;for(let i of this.modules)o=i.reduce((_,l)=>_+(l?1:0),o);let r=this.size*this.size,s=Math.ceil(Math.abs(o*20-r*10)/r)-1;return t+=s*Hd,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,o=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,r=[6];for(let s=this.size-7;r.length<t;s-=o)r.splice(1,0,s);return r}}finderPenaltyCountPatterns(t){let o=t[1],r=o>0&&t[2]===o&&t[3]===o*3&&t[4]===o&&t[5]===o;return(r&&t[0]>=o*4&&t[6]>=o?1:0)+(r&&t[6]>=o*4&&t[0]>=o?1:0)}finderPenaltyTerminateAndCount(t,o,r){return t&&(this.finderPenaltyAddHistory(o,r),o=0),o+=this.size,this.finderPenaltyAddHistory(o,r),this.finderPenaltyCountPatterns(r)}finderPenaltyAddHistory(t,o){o[0]===0&&(t+=this.size),o.pop(),o.unshift(t)}};function St(e,t,o){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let r=t-1;r>=0;r--)o.push(e>>>r&1)}function Tt(e,t){return(e>>>t&1)!==0}var Yn=class{constructor(t,o,r){if(this.mode=t,this.numChars=o,this.bitData=r,o<0)throw new RangeError("Invalid argument");this.bitData=r.slice()}getData(){return this.bitData.slice()}},Vd=[1,10,12,14],Kd=[2,9,11,13],Yd=[4,8,16,16];function e_(e,t){return e[Math.floor((t+7)/17)+1]}function t_(e){let t=[];for(let o of e)St(o,8,t);return new Yn(Yd,e.length,t)}function Zd(e){if(!n_(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let o=0;o<e.length;){let r=Math.min(e.length-o,3);St(Number.parseInt(e.substring(o,o+r),10),r*3+1,t),o+=r}return new Yn(Vd,e.length,t)}function Qd(e){if(!o_(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],o;for(o=0;o+2<=e.length;o+=2){let r=ns.indexOf(e.charAt(o))*45;r+=ns.indexOf(e.charAt(o+1)),St(r,11,t)}return o<e.length&&St(ns.indexOf(e.charAt(o)),6,t),new Yn(Kd,e.length,t)}function Jd(e){return e===""?[]:n_(e)?[Zd(e)]:o_(e)?[Qd(e)]:[t_(em(e))]}function n_(e){return Gd.test(e)}function o_(e){return Wd.test(e)}function Xd(e,t){let o=0;for(let r of e){let s=e_(r.mode,t);if(r.numChars>=1<<s)return Number.POSITIVE_INFINITY;o+=4+s+r.bitData.length}return o}function em(e){e=encodeURI(e);let t=[];for(let o=0;o<e.length;o++)e.charAt(o)!=="%"?t.push(e.charCodeAt(o)):(t.push(Number.parseInt(e.substring(o+1,o+3),16)),o+=2);return t}function as(e){if(e<ss||e>is)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let o=Math.floor(e/7)+2;t-=(25*o-10)*o-55,e>=7&&(t-=36)}return t}function Vo(e,t){return Math.floor(as(e)/8)-Jl[t[0]][e]*Xl[t[0]][e]}function tm(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let r=0;r<e-1;r++)t.push(0);t.push(1);let o=1;for(let r=0;r<e;r++){for(let s=0;s<t.length;s++)t[s]=rs(t[s],o),s+1<t.length&&(t[s]^=t[s+1]);o=rs(o,2)}return t}function nm(e,t){let o=t.map(r=>0);for(let r of e){let s=r^o.shift();o.push(0),t.forEach((i,_)=>o[_]^=rs(i,s))}return o}function rs(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let o=0;for(let r=7;r>=0;r--)o=o<<1^(o>>>7)*285,o^=(t>>>r&1)*e;return o}function om(e,t,o=1,r=40,s=-1,i=!0){if(!(ss<=o&&o<=r&&r<=is)||s<-1||s>7)throw new RangeError("Invalid value");let _,l;for(_=o;;_++){let h=Vo(_,t)*8,p=Xd(e,_);if(p<=h){l=p;break}if(_>=r)throw new RangeError("Data too long")}for(let h of[Yl,Zl,Ql])i&&l<=Vo(_,h)*8&&(t=h);let c=[];for(let h of e){St(h.mode[0],4,c),St(h.numChars,e_(h.mode,_),c);for(let p of h.getData())c.push(p)}let d=Vo(_,t)*8;St(0,Math.min(4,d-c.length),c),St(0,(8-c.length%8)%8,c);for(let h=236;c.length<d;h^=253)St(h,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((h,p)=>u[p>>>3]|=h<<7-(p&7)),new os(_,t,u,s)}function a_(e,t){let{ecc:o="L",boostEcc:r=!1,minVersion:s=1,maxVersion:i=40,maskPattern:_=-1,border:l=1}=t||{},c=typeof e=="string"?Jd(e):Array.isArray(e)?[t_(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let d=om(c,Bd[o],s,i,_,r),u=am({version:d.version,maskPattern:d.mask,size:d.size,data:d.modules,types:d.types},l);return t?.invert&&(u.data=u.data.map(h=>h.map(p=>!p))),t?.onEncoded?.(u),u}function am(e,t=1){if(!t)return e;let{size:o}=e,r=o+t*2;e.size=r,e.data.forEach(i=>{for(let _=0;_<t;_++)i.unshift(!1),i.push(!1)});for(let i=0;i<t;i++)e.data.unshift(Array.from({length:r},_=>!1)),e.data.push(Array.from({length:r},_=>!1));let s=jt.Border;e.types.forEach(i=>{for(let _=0;_<t;_++)i.unshift(s),i.push(s)});for(let i=0;i<t;i++)e.types.unshift(Array.from({length:r},_=>s)),e.types.push(Array.from({length:r},_=>s));return e}function Ko({text:e,label:t}){let{data:o,size:r}=a_(e,{border:4}),s=o.flatMap((i,_)=>i.map((l,c)=>l?`M${c} ${_}h1v1h-1z`:""));return n("svg",{class:"qr",viewBox:`0 0 ${r} ${r}`,role:"img","aria-label":t,"shape-rendering":"crispEdges",children:[n("rect",{width:r,height:r,fill:"#fff"}),n("path",{d:s.join("")})]})}var pn={"read:games":{words:a("see_your_games"),includes:[]},"read:hands":{words:a("see_your_cards"),includes:["read:games"],cards:!0},"read:books":{words:a("see_your_books"),includes:[],money:!0},play:{words:a("play_with_no_stakes"),includes:["read:games","read:hands"],cards:!0},money:{words:a("play_for_stakes_and_write"),includes:["read:games","read:hands","read:books"],cards:!0,money:!0},account:{words:a("manage_this_account_and_its_tokens"),includes:[]}},ls=Object.keys(pn),Yo=e=>ls.filter(t=>e.some(o=>o===t||pn[o]?.includes.includes(t))),r_=e=>e.startsWith("read:"),Zo=e=>Yo(e).map(t=>pn[t]?.words).join(". ")||a("only_your_name"),_s=({scopes:e})=>n("span",{class:"marks",children:[e.some(t=>pn[t]?.cards)&&n("span",{class:"tag gold",children:a("your_cards_mark")})," ",e.some(t=>pn[t]?.money)&&n("span",{class:"tag urgent",children:a("your_money_mark")})]});function Qo(e,t=e){let[o,r]=A(t),s=Yo(o),i=Yo(e),_=[...i.filter(l=>!r_(l)),...i.filter(r_).reverse()].map(l=>{let c=o.filter(u=>u!==l),d=Yo(c).includes(l);return n("label",{class:"check",children:[n("input",{type:"checkbox",checked:s.includes(l),disabled:d,onChange:u=>r(u.currentTarget.checked?[...c,l]:s.filter(h=>h!==l))}),n("span",{children:[pn[l]?.words," ",n(_s,{scopes:[l]})]})]},l)});return{ticked:o,chosen:s,boxes:_}}var rm=1440*60*1e3;async function sm(){let{path:e}=await g(y.POST("/v1/sign-in-codes",{body:{}})),t=new URL(`.${e}`,location.href).href,o=n(b,{children:[n(Ko,{text:t,label:a("a_qr_code_of_the_link")}),n(be,{label:a("sign_in_link"),text:t}),n("p",{children:a("it_works_once_for_ten_minutes")})]});await L(a("scan_this_on_the_other_device"),o)}function im(e){if(Ue(e))return a("can_do_everything");let t=Zo([...e.scopes,...e.reads.map(o=>`read:${o}`)]);return e.expires_at?a("powers_until",{may:t,time:B(e.expires_at)}):t}function s_({tokens:e,manages:t,reload:o}){let{chosen:r,boxes:s}=Qo(ls,["play"]);async function i(l){if(await L(a("end_this_token"),a("whatever_uses_name_is_signed_out",{name:Be(l)}),a("end_it")))return await cn(l.id),o(),a("the_token_has_ended")}async function _(l,c){let d=Wr.filter(f=>r.includes(f)),u=["games","hands","books"].filter(f=>r.includes(`read:${f}`)),h=Date.parse((await g(y.GET("/v1/time"))).now),p=l("days")?new Date(h+Number(l("days"))*rm).toISOString().slice(0,10):null,{token:m}=await g(y.POST("/v1/players/me/tokens",{body:{name:l("name"),scopes:d,reads:u,expires_at:p}}));c.elements.namedItem("name").value="",o(),await L(a("copy_it_now"),n(be,{label:a("the_new_token"),text:m}))}return n("section",{class:"panel",children:[n("h2",{children:a("devices_and_tokens")}),n("ul",{class:"list",children:e.map(l=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:Be(l)}),n("small",{children:[im(l),"."]}),n("small",{children:l.last_used_at?a("last_used_on_time",{time:B(l.last_used_at)}):a("not_used_yet")})]}),l.current&&n("span",{class:"tag",children:a("this_browser")}),!l.current&&t&&n("button",{type:"button","aria-label":a("end_name",{name:Be(l)}),onClick:()=>$(()=>i(l)),children:a("end")})]},l.id))}),t&&n(b,{children:[n("button",{type:"button",class:"primary",onClick:()=>$(()=>sm().then(o)),children:a("sign_in_on_another_device")}),n("h3",{children:a("a_token_for_a_bot")}),n("form",{onSubmit:K(_),children:[n("div",{class:"fields",children:[n(R,{label:a("its_name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("my_bot")})}),n(R,{label:a("it_ends"),children:n("select",{name:"days",children:[n("option",{value:"",children:a("when_i_end_it")}),n("option",{value:"7",children:a("in_a_week")}),n("option",{value:"90",children:a("in_90_days")})]})}),n("fieldset",{children:[n("legend",{children:a("it_may")}),s]})]}),n("button",{type:"submit",children:a("make_the_token")})]})]})]})}var cs=async()=>(await g(y.GET("/v1/players/me/grants"))).items,us=e=>g(y.DELETE("/v1/players/me/grants/{grant}",{params:{path:{grant:e}}})).catch(X("not_found")),$t=({kind:e,name:t})=>a("name_of_a_client",{kind:e,name:T(t??"")});function i_(){let{value:e,error:t,reload:o}=x(cs,[],at);async function r(s){let i=a("about_ending_a_grant",{name:$t(s.client)});if(await L(a("end_this_access"),i,a("end_it")))return await us(s.id),o(),a("the_access_has_ended")}return n("section",{class:"panel",children:[n("h2",{children:a("apps_with_access")}),n(D,{error:t}),e?.length===0&&n("p",{children:a("no_apps")}),n("ul",{class:"list grants",children:e?.map(s=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:$t(s.client)})," ",n(_s,{scopes:s.scope.split(" ")}),n("small",{children:[Zo(s.scope.split(" ")),"."]}),n("small",{children:[a("allowed_on_time",{time:B(s.created_at)})," ",s.last_used_at?a("last_used_on_time",{time:B(s.last_used_at)}):a("not_used_yet")]})]}),n("button",{type:"button","aria-label":a("end_the_access_of_name",{name:$t(s.client)}),onClick:()=>$(()=>r(s)),children:a("end")})]},s.id))}),n("a",{href:"#/device",children:a("enter_a_devices_code")})]})}function We(e){let t=new Uint8Array(e),o="";for(let s of t)o+=String.fromCharCode(s);return btoa(o).replace(/\+/g,"-").replace(/\//g,"_").replace(/=/g,"")}function Ht(e){let t=e.replace(/-/g,"+").replace(/_/g,"/"),o=(4-t.length%4)%4,r=t.padEnd(t.length+o,"="),s=atob(r),i=new ArrayBuffer(s.length),_=new Uint8Array(i);for(let l=0;l<s.length;l++)_[l]=s.charCodeAt(l);return i}function _t(){return lm.stubThis(globalThis?.PublicKeyCredential!==void 0&&typeof globalThis.PublicKeyCredential=="function")}var lm={stubThis:e=>e};function Jo(e){let{id:t}=e;return{...e,id:Ht(t),transports:e.transports,type:e.type}}function Zn(e){return e==="localhost"||/^((xn--[a-z0-9-]+|[a-z0-9]+(-[a-z0-9]+)*)\.)+([a-z]{2,}|xn--[a-z0-9-]+)$/i.test(e)}var ce=class extends Error{constructor({message:t,code:o,cause:r,name:s}){super(t,{cause:r}),Object.defineProperty(this,"code",{enumerable:!0,configurable:!0,writable:!0,value:void 0}),this.name=s??r.name,this.code=o}};function l_({error:e,options:t}){let{publicKey:o}=t;if(!o)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ce({message:"Registration ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else if(e.name==="ConstraintError"){if(o.authenticatorSelection?.requireResidentKey===!0)return new ce({message:"Discoverable credentials were required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_DISCOVERABLE_CREDENTIAL_SUPPORT",cause:e});if(t.mediation==="conditional"&&o.authenticatorSelection?.userVerification==="required")return new ce({message:"User verification was required during automatic registration but it could not be performed",code:"ERROR_AUTO_REGISTER_USER_VERIFICATION_FAILURE",cause:e});if(o.authenticatorSelection?.userVerification==="required")return new ce({message:"User verification was required but no available authenticator supported it",code:"ERROR_AUTHENTICATOR_MISSING_USER_VERIFICATION_SUPPORT",cause:e})}else{if(e.name==="InvalidStateError")return new ce({message:"The authenticator was previously registered",code:"ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED",cause:e});if(e.name==="NotAllowedError")return new ce({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="NotSupportedError")return o.pubKeyCredParams.filter(s=>s.type==="public-key").length===0?new ce({message:'No entry in pubKeyCredParams was of type "public-key"',code:"ERROR_MALFORMED_PUBKEYCREDPARAMS",cause:e}):new ce({message:"No available authenticator supported any of the specified pubKeyCredParams algorithms",code:"ERROR_AUTHENTICATOR_NO_SUPPORTED_PUBKEYCREDPARAMS_ALG",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Zn(r)){if(o.rp.id!==r)return new ce({message:`The RP ID "${o.rp.id}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ce({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="TypeError"){if(o.user.id.byteLength<1||o.user.id.byteLength>64)return new ce({message:"User ID was not between 1 and 64 characters",code:"ERROR_INVALID_USER_ID_LENGTH",cause:e})}else if(e.name==="UnknownError")return new ce({message:"The authenticator was unable to process the specified options, or could not create a new credential",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}var ds=class{constructor(){Object.defineProperty(this,"controller",{enumerable:!0,configurable:!0,writable:!0,value:void 0})}createNewAbortSignal(){if(this.controller){let o=new Error("Cancelling existing WebAuthn API call for new one");o.name="AbortError",this.controller.abort(o)}let t=new AbortController;return this.controller=t,t.signal}cancelCeremony(){if(this.controller){let t=new Error("Manually cancelling existing WebAuthn API call");t.name="AbortError",this.controller.abort(t),this.controller=void 0}}},Xo=new ds;var _m=["cross-platform","platform"];function ea(e){if(e&&!(_m.indexOf(e)<0))return e}async function __(e){!e.optionsJSON&&e.challenge&&(console.warn("startRegistration() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useAutoRegister:o=!1}=e;if(!_t())throw new Error("WebAuthn is not supported in this browser");let r={...t,challenge:Ht(t.challenge),user:{...t.user,id:Ht(t.user.id)},excludeCredentials:t.excludeCredentials?.map(Jo)},s={};o&&(s.mediation="conditional"),s.publicKey=r,s.signal=Xo.createNewAbortSignal();let i;try{i=await navigator.credentials.create(s)}catch(f){throw l_({error:f,options:s})}if(!i)throw new Error("Registration was not completed");let{id:_,rawId:l,response:c,type:d}=i,u;typeof c.getTransports=="function"&&(u=c.getTransports());let h;if(typeof c.getPublicKeyAlgorithm=="function")try{h=c.getPublicKeyAlgorithm()}catch(f){ms("getPublicKeyAlgorithm()",f)}let p;if(typeof c.getPublicKey=="function")try{let f=c.getPublicKey();f!==null&&(p=We(f))}catch(f){ms("getPublicKey()",f)}let m;if(typeof c.getAuthenticatorData=="function")try{m=We(c.getAuthenticatorData())}catch(f){ms("getAuthenticatorData()",f)}return{id:_,rawId:We(l),response:{attestationObject:We(c.attestationObject),clientDataJSON:We(c.clientDataJSON),transports:u,publicKeyAlgorithm:h,publicKey:p,authenticatorData:m},type:d,clientExtensionResults:i.getClientExtensionResults(),authenticatorAttachment:ea(i.authenticatorAttachment)}}function ms(e,t){console.warn(`The browser extension that intercepted this WebAuthn API call incorrectly implemented ${e}. You should report this error to them.
`,t)}function c_(){if(!_t())return ps.stubThis(new Promise(t=>t(!1)));let e=globalThis.PublicKeyCredential;return e?.isConditionalMediationAvailable===void 0?ps.stubThis(new Promise(t=>t(!1))):ps.stubThis(e.isConditionalMediationAvailable())}var ps={stubThis:e=>e};function u_({error:e,options:t}){let{publicKey:o}=t;if(!o)throw Error("options was missing required publicKey property");if(e.name==="AbortError"){if(t.signal instanceof AbortSignal)return new ce({message:"Authentication ceremony was sent an abort signal",code:"ERROR_CEREMONY_ABORTED",cause:e})}else{if(e.name==="NotAllowedError")return new ce({message:e.message,code:"ERROR_PASSTHROUGH_SEE_CAUSE_PROPERTY",cause:e});if(e.name==="SecurityError"){let r=globalThis.location.hostname;if(Zn(r)){if(o.rpId!==r)return new ce({message:`The RP ID "${o.rpId}" is invalid for this domain`,code:"ERROR_INVALID_RP_ID",cause:e})}else return new ce({message:`${globalThis.location.hostname} is an invalid domain`,code:"ERROR_INVALID_DOMAIN",cause:e})}else if(e.name==="UnknownError")return new ce({message:"The authenticator was unable to process the specified options, or could not create a new assertion signature",code:"ERROR_AUTHENTICATOR_GENERAL_ERROR",cause:e})}return e}async function d_(e){!e.optionsJSON&&e.challenge&&(console.warn("startAuthentication() was not called correctly. It will try to continue with the provided options, but this call should be refactored to use the expected call structure instead. See https://simplewebauthn.dev/docs/packages/browser#typeerror-cannot-read-properties-of-undefined-reading-challenge for more information."),e={optionsJSON:e});let{optionsJSON:t,useBrowserAutofill:o=!1,verifyBrowserAutofillInput:r=!0}=e;if(!_t())throw new Error("WebAuthn is not supported in this browser");let s;t.allowCredentials?.length!==0&&(s=t.allowCredentials?.map(Jo));let i={...t,challenge:Ht(t.challenge),allowCredentials:s},_={};if(o){if(!await c_())throw Error("Browser does not support WebAuthn autofill");if(document.querySelectorAll("input[autocomplete$='webauthn']").length<1&&r)throw Error('No <input> with "webauthn" as the only or last value in its `autocomplete` attribute was detected');_.mediation="conditional",i.allowCredentials=[]}_.publicKey=i,_.signal=Xo.createNewAbortSignal();let l;try{l=await navigator.credentials.get(_)}catch(m){throw u_({error:m,options:_})}if(!l)throw new Error("Authentication was not completed");let{id:c,rawId:d,response:u,type:h}=l,p;return u.userHandle&&(p=We(u.userHandle)),{id:c,rawId:We(d),response:{authenticatorData:We(u.authenticatorData),clientDataJSON:We(u.clientDataJSON),signature:We(u.signature),userHandle:p},type:h,clientExtensionResults:l.getClientExtensionResults(),authenticatorAttachment:ea(l.authenticatorAttachment)}}var Qn=({hostname:e})=>["localhost","127.0.0.1","[::1]"].includes(e);function ta(){let{value:e}=x(()=>g(y.GET("/.well-known/oauth-authorization-server")),[]);return e&&new URL(`${e.issuer}/`)}var na=e=>!!e&&e.origin!==location.origin;async function cm(e){let{path:t}=await g(y.POST("/v1/sign-in-codes",{body:{}}));location.assign(new URL(`.${t}`,e))}function oa({address:e,mayMove:t}){if(Qn(e)&&!Qn(location))return n("p",{class:"aside",children:a("no_public_address")});let o=n("a",{href:new URL(location.hash,e).href,children:e.host});return n("div",{class:"aside",children:[n("p",{children:J("only_at_the_public_address",{link:o})}),t&&n("button",{type:"button",onClick:()=>$(()=>cm(e)),children:a("go_there_signed_in")})]})}var um={Edg:"Edge",Firefox:"Firefox",Chrome:"Chrome",Safari:"Safari"},dm={Android:"Android",iPhone:"iPhone",iPad:"iPad",Mac:a("a_mac"),Windows:"Windows",Linux:"Linux"};function aa(){let e=t=>Object.entries(t).find(([o])=>navigator.userAgent.includes(o))?.[1];return a("name_of_a_device",{browser:e(um)??a("a_browser"),system:e(dm)??a("a_device")})}function m_(e){throw e.name==="InvalidStateError"?new Error(a("passkey_here_already")):new Error(a("no_passkey_given"))}var hs=async()=>(await g(y.GET("/v1/players/me/passkeys"))).items,fs=e=>g(y.DELETE("/v1/players/me/passkeys/{passkey}",{params:{path:{passkey:e}}})).catch(X("not_found"));async function p_(){let{options:e}=await g(y.POST("/v1/session-options"));return{...await d_({optionsJSON:e}).catch(m_)}}async function mm(){let{options:e}=await g(y.POST("/v1/players/me/passkey-options")),t={...await __({optionsJSON:e}).catch(m_)};await g(y.POST("/v1/players/me/passkeys",{body:{name:aa(),credential:t}}))}function gs({children:e,mayMove:t}){let o=ta();return isSecureContext?na(o)?n(oa,{address:o,mayMove:t}):/^[\d.]+$|^\[/.test(location.hostname)?o&&n("p",{class:"aside",children:a("passkeys_need_a_name")}):_t()?e:n("p",{class:"aside",children:a("browser_without_passkeys")}):n("p",{class:"aside",children:a("passkeys_need_https")})}function h_({mayAdd:e}){let{value:t,error:o,reload:r}=x(hs,[],at);async function s(){return await mm(),r(),a("passkey_added")}async function i({id:_,name:l}){let c=a("about_removing_a_passkey",{name:T(l)});if(await L(a("remove_this_passkey"),c,a("remove")))return await fs(_),r(),a("passkey_removed")}return n(b,{children:[n("h2",{class:"later",children:a("passkeys")}),n("p",{children:a("about_passkeys")}),n(D,{error:o}),n("ul",{class:"list passkeys",children:t?.map(_=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:T(_.name)}),_.created_at&&n("small",{children:a("added_on_time",{time:B(_.created_at)})}),n("small",{children:_.last_used_at?a("last_used_on_time",{time:B(_.last_used_at)}):a("not_used_yet")})]}),n("button",{type:"button","aria-label":a("remove_the_passkey_name",{name:T(_.name)}),onClick:()=>$(()=>i(_)),children:a("remove")})]},_.id))}),e&&n(gs,{mayMove:!0,children:n("button",{type:"button",onClick:()=>$(s),children:a("add_a_passkey")})})]})}var ys=ne("mazzo.no-recovery-code",!1),ra=ne("mazzo.unsaved-recovery-code",!1),Vt=e=>!!e?.has_recovery_code&&!ra.get();async function hn(e,t=a("i_have_saved_it")){let o=a("the_one_that_you_have");if(Vt(e)&&!await L(a("replace_your_recovery_code"),o,a("replace_it")))return!1;ra.set(!0);let{code:r}=await g(y.POST("/v1/players/me/recovery-code")),s=n(b,{children:[n("p",{children:a("keep_it_somewhere_safe_outside")}),n(be,{label:a("recovery_code"),text:r})]});return ra.set(!await L(a("your_recovery_code"),s,t)),!ra.get()}async function f_(){ys.set(!1);let[e,t,o]=await Promise.all([Ke(),hs(),cs()]),r=[...e.items.filter(({current:l})=>!l).map(l=>({name:Be(l),end:()=>cn(l.id)})),...t.map(({id:l,name:c})=>({name:a("the_passkey_name",{name:T(c)}),end:()=>fs(l)})),...o.map(({id:l,client:c})=>({name:$t(c),end:()=>us(l)}))],s=new Set(r),i=n(b,{children:[n("p",{children:a("whoever_has_a_device")}),r.map(l=>n("label",{class:"check",children:[n("input",{type:"checkbox",defaultChecked:!0,onChange:()=>s.delete(l)||s.add(l)})," ",l.name]},l))]});r.length&&await L(a("sign_out_your_other_devices"),i,a("sign_out_those_ticked"))&&await Promise.all([...s].map(({end:l})=>l()));let _=a("the_one_that_you_typed");await L(a("get_a_new_recovery_code"),_,a("get_a_new_code"))&&await hn()}function Ot(){let{value:e,reload:t}=x(Ke,[]);return ys.use()||!e||Vt(e)||e.has_passkey||!Ue(rt(e))?null:n("section",{class:"panel offer","aria-label":a("keep_your_account"),children:[n("p",{children:a("if_this_browser_forgets")}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>$(()=>hn(e).then(t)),children:a("get_a_recovery_code")}),n("button",{type:"button",onClick:()=>ys.set(!0),children:a("not_now")})]})]})}var vs=ye(void 0),bs=!1;function pm(){bs=!0,g(y.GET("/v1/server")).then(vs.set,()=>{bs=!1,vs.set(null)})}function fn(){let e=S.use();return U(()=>{!e&&!bs&&pm()},[e]),vs.use()}var sa=ne("mazzo.destination","",{storage:"sessionStorage"});function ia(){location.replace(sa.get()||"#/"),sa.set("")}var g_=a("guest",{number:100+Math.floor(Math.random()*900)}),ct=ne("mazzo.invitation","",{storage:"sessionStorage"}),ws=e=>e.replace(/^.*[?&]code=([^&]*).*$/,"$1").replace(/\s/g,"");async function Se(e){async function t(){if(S.get())return;let o=e("key").includes("code=")?ws(e("key")):e("key")||ct.get();if(/[^ -~\xa0-\xff]/.test(o))throw new Error(a("that_is_no_invitation"));let r=o?{"Registration-Key":o}:{},s=await g(y.POST("/v1/players",{params:{header:r},body:{name:e("name")||g_}}));S.get()||S.set(s),ct.set("")}try{await(navigator.locks?.request("mazzo.me",t)??t())}catch(o){throw Z(o,"forbidden")&&ct.set(""),o}}function $e(){let[e,t,o]=[S.use(),fn(),ct.use()];return e?null:n(b,{children:[n(R,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",placeholder:g_,maxLength:40,autocomplete:"nickname"})}),t?.registration==="closed"&&!o&&n(R,{label:a("registration_key"),children:n("input",{name:"key",required:!0,autocomplete:"off"})})]})}var Jn=15,ks=ne("mazzo.seek",""),Ts=async()=>S.get()?(await g(y.GET("/v1/seeks"))).items:[],Ss=async()=>(await g(y.GET("/v1/tables",{params:{query:{player:"me",status:"playing",limit:100}}}))).items,y_=(e,t)=>g(y.GET("/v1/seeks/{seek}",{params:{path:{seek:e},query:{wait:t,keep_for:Jn}},fetch:o=>Lt.send(o,{patienceMs:0})}));async function Kt(e){try{await g(y.DELETE("/v1/seeks/{seek}",{params:{path:{seek:e}},keepalive:!0}))}catch(t){if(!Z(t,"already_matched"))throw t;return String(t.problem.values?.table)}}var v_=async()=>ks.get()&&Kt(ks.get()).catch(X("not_found","unauthenticated"));async function hm(e){let t=await Ts();if(t.length){let l=a("you_are_already_looking");if(!await L(a("replace_your_other_search"),l,a("replace_the_search")))return location.hash;let c=(await Promise.all(t.map(({id:d})=>Kt(d)))).find(Boolean);if(c)return I(`tables/${c}`)}let o=e&&(await Ss()).find(l=>l.rated);if(!o)return;let[r,s]=[a("go_to_that_game"),a("look_for_another")],i=a("its_clock_keeps_running"),_=await L(a("you_are_in_a_rated"),i,s,r);if(_!==s)return _?I(`tables/${o.id}`):location.hash}async function la(e,t){let o=await hm(e.rated);if(o)return o;let r={...e,deck:t,keep_for:Jn,entropy:vt("entropy of a seek")},{id:s,table:i}=await g(y.POST("/v1/seeks",{body:r}));return ks.set(s),i?I(`tables/${i}`):I(`find/${s}`,{deck:t})}async function fm(e){let[t,o]=await Promise.all([Ke(),Ss()]).catch(X("unauthenticated"))??[],r=[o?.some(({turn_seconds:d})=>d)&&a("you_are_in_a_game"),a("this_browsers_token_ends_wherever")].filter(Boolean).join(" "),s=t?.items.filter(d=>Ue(d)&&!d.current)??[],i=Vt(t);if(!Ue(rt(t))||t?.has_passkey||i&&s.length)return!!await L(e,r,a("sign_out"));let _=s.length?a("only_other_devices",{devices:Mt(s.map(d=>a("quoted",{text:Be(d)}))),count:s.length}):a("no_other_device",{hasCode:i}),l=a("get_a_recovery_code_first"),c=await L(e,`${_} ${r}`,l,a("sign_out_anyway"));return c===l?hn(t,a("saved_so_sign_out")):!!c}function b_(){if(!navigator.onLine)throw new _e("no_answer","")}async function gn(e=a("sign_out_question")){try{if(b_(),await v_(),!await fm(e))return!1;b_(),await cn("current")}catch(t){if(!(t instanceof _e))throw t;let o=a("this_browser_can_forget");if(!await L(a("the_server_did_not_answer"),o,a("forget_it_here")))return!1}return ln(),!0}function $s(e){let t={"Idempotency-Key":vt("a sign-in")};return g(y.POST("/v1/sessions",{params:{header:t},body:{...e,name:aa()}}))}async function _a({recovered:e,...t}){let o=S.get(),r=a("switch_accounts",{name:T(o?.name??""),other:T(t.name)});if(!(o&&o.id!==t.id&&!await gn(r)))return S.set(t),e&&await f_(),a("signed_in_as_name",{name:T(t.name)})}async function gm(e){let t=ws(e("secret"));try{return await _a(await $s({code:t}))}catch(o){let s=Z(o,"unauthenticated")&&/^[!-~]+$/.test(t)&&(await y.GET("/v1/players/me",{headers:{Authorization:`Bearer ${t}`}})).data;if(!s)throw o;return _a({...s,token:t})}}async function ym(e,t){let o=S.get(),r=o&&e.startsWith(o.id),s=rt(r&&await Ke().catch(X("unauthenticated"))||void 0),i;if(!s||!(t||Ue(s))){let _=await $s({code:e});if(i=await _a(_),!i){let l={Authorization:`Bearer ${_.token}`};return await y.DELETE("/v1/players/me/tokens/{token}",{params:{path:{token:"current"}},headers:l}),location.replace("#/")}}return t?location.replace(I(`tables/${encodeURIComponent(t)}`)):ia(),i}function w_({query:e}){let[t,o]=A(),r=s=>$(()=>ym(s,e.get("table")).catch(i=>{throw o(i instanceof _e?s:void 0),i}));return U(()=>{let s=e.get("code");e.delete("code"),it("sign-in"),s&&r(s)},[e]),t?n("section",{class:"panel narrow",children:[n(F,{children:a("the_link_has_not_signed")}),n("button",{type:"button",class:"primary",onClick:()=>r(t),children:a("try_again")})]}):n(we,{children:n("section",{class:"panel narrow",children:[n(F,{children:a("you_are_signed_in")}),n("a",{href:"#/",children:a("go_to_the_lobby")})]})})}function we({children:e,why:t,after:o}){let[r,s]=[S.use(),fn()];return r?e:n("section",{class:"panel narrow",children:[n(F,{children:s?.private?a("this_server_is_private"):a("who_is_playing")}),s?.private&&n("p",{children:a("about_a_private_server")}),t,n("form",{class:"row end",onSubmit:K(Se),children:[n($e,{}),n("button",{type:"submit",class:"primary",children:a("continue")})]}),n("h2",{children:a("played_here_before")}),n(Yt,{}),o]})}var Yt=()=>n(b,{children:[n(gs,{children:n("button",{type:"button",onClick:()=>$(async()=>_a(await $s({passkey:await p_()}))),children:a("sign_in_with_a_passkey")})}),n("p",{children:a("on_a_device")}),n("form",{class:"row end",onSubmit:K(gm),children:[n(R,{label:a("recovery_code_or_token"),children:n("input",{name:"secret",type:"password",required:!0,autocomplete:"current-password"})}),n("button",{type:"submit",children:a("sign_in")})]})]});var vm=5e3;async function Es(e){let{response:t}=await new gt(".").raw.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}});return t.status===404}async function bm(){let e=S.get();if(!e)return;let t=await g(y.GET("/v1/players/me")).catch(X("unauthenticated"));if(!t)return{token:e.token,deleted:await Es(e.id)};Vl(t),t.name!==e.name&&S.get()===e&&S.set({...e,name:t.name})}function k_(e){let t=x(bm,[e?.token],vm).value;return t?.token===e?.token?t:void 0}var T_=({me:e,deleted:t})=>n("section",{class:"panel narrow",children:[n(F,{children:t?a("this_account_has_been_deleted"):a("this_device_is_signed_out")}),!t&&n("p",{children:a("sign_in_has_ended",{name:T(e.name)})}),!t&&n(Yt,{}),n("p",{children:n("button",{type:"button",class:t?"primary":"",onClick:ln,children:a("go_on_without_it")})})]});async function wm(e){let t=n(b,{children:[n("p",{children:a("your_name_decks_and_tokens")}),n("p",{children:a("you_leave_your_books_so")})]});if(await L(a("delete_your_account"),t,a("delete_it_for_good")))return await g(y.DELETE("/v1/players/me")).catch(async o=>{if(!(Z(o,"unauthenticated")&&await Es(e.id)))throw o}),ln(),a("your_account_is_deleted")}function S_({me:e}){let{value:t,error:o,reload:r}=x(Ke,[],at),s=rt(t),i=!!s?.scopes.includes("account"),_=jo()?.name_locked;async function l(c){return S.set({...e,...await g(y.PATCH("/v1/players/me",{body:{name:c("name")}}))}),a("renamed")}return n("div",{class:"columns",children:[n("div",{children:[n("section",{class:"panel",children:[n(F,{tab:a("account"),children:T(e.name)}),n(D,{error:o}),t&&!i&&n("p",{children:a("this_browser_was_signed")}),_&&n("p",{class:"aside",children:a("your_name_is_locked")}),i&&!_&&n("form",{class:"row end",onSubmit:K(l),children:[n(R,{label:a("your_name"),children:n("input",{name:"name",dir:"auto",defaultValue:e.name,required:!0,maxLength:40},e.name)}),n("button",{type:"submit",children:a("rename")})]}),i&&n(h_,{mayAdd:Ue(s)}),Ue(s)&&n(b,{children:[n("h2",{class:"later",children:a("recovery_code")}),n("p",{children:a("about_the_recovery_code",{has:Vt(t)})}),n("button",{type:"button",onClick:()=>$(()=>hn(t).then(r)),children:Vt(t)?a("replace_my_recovery_code"):a("get_a_recovery_code")})]}),n("h3",{children:a("leaving")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(async()=>await gn()&&a("signed_out")),children:a("sign_out")}),i&&n("button",{type:"button",onClick:()=>$(()=>wm(e)),children:a("delete_my_account")})]})]}),n(Wl,{}),i&&n(b,{children:[n(Gl,{}),n(Hl,{})]})]}),t&&s&&!o&&n("div",{children:[n(s_,{tokens:t.items,manages:i,reload:r}),i&&n(i_,{})]})]})}function Cs(){let e=ta();return na(e)?n(oa,{address:e}):null}function ca(e){let{value:t,error:o}=x(Ke,[]);if(!t)return n(ie,{error:o});let r=rt(t),s=r?.scopes.includes("account")?[...r.scopes,...r.reads.map(i=>`read:${i}`)]:void 0;return n(km,{...e,held:s})}function km({request:{client:e,scope:t},allow:o,deny:r,children:s,held:i}){let _=t.split(" ").filter(h=>i?.includes(h)),{ticked:l,chosen:c,boxes:d}=Qo(_),u=c.includes("read:hands");return n("section",{class:"panel narrow consent",children:[n(F,{tab:a("let_an_app_in"),children:a("name_asks_for_your_account",{name:$t(e)})}),n(Cs,{}),s,e.kind!=="device"&&n("p",{children:a("about_the_client",{kind:e.kind})}),i?n("fieldset",{children:[n("legend",{children:a("it_will_know_your_name",{name:T(S.get()?.name??""),more:d.length>0})}),d]}):n("p",{class:"trouble",children:a("this_browser_was_signed")}),l.includes("money")&&n("p",{class:"trouble",children:a("it_can_lose_your_money")}),u&&e.kind==="application"&&n("p",{children:a("your_seat_will_show_it")}),n("p",{class:"soft",children:a("you_can_end_it_later")}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(r),children:a("deny")}),i&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>o(l.join(" "))),children:a("allow")})]})]})}var ua=({allowed:e})=>n("section",{class:"panel narrow",children:[n(F,{children:a("answered_the_client",{allowed:e})}),n("p",{children:a("go_back_to_the_app")}),n("a",{href:"#/account",children:a("account")})]});function $_({query:e}){let t=()=>g(y.GET("/v1/oauth/request",{querySerializer:()=>String(e)})),{value:o,error:r}=x(async()=>({...await t(),query:e}),[e]),[s,i]=A();if(Z(r,"invalid_request"))return n(Tm,{problem:r.problem,query:e});if(o?.query!==e)return n(ie,{error:r});if(s!==void 0)return n(ua,{allowed:s});async function _(h,p){i(p),location.replace(h)}async function l(h){let p=w=>e.get(w)??"",f={...{client_id:p("client_id"),redirect_uri:p("redirect_uri"),state:p("state")},scope:h,code_challenge:p("code_challenge"),code_challenge_method:"S256"};await _((await g(y.POST("/v1/oauth/consents",{body:f}))).redirect_to,!0)}let[c,d]=[$t(o.client),()=>_(o.deny_to,!1)],u=n("p",{children:n("button",{type:"button",onClick:d,children:a("go_back_without_signing_in")})});return o.error?n("section",{class:"panel narrow",children:[n(F,{children:a("this_sign_in_cannot_go_on")}),n("p",{children:a("the_client_asked_wrongly",{name:c,error:o.error})}),u]}):n(we,{why:n("p",{children:a("name_asks_for_an_account",{name:c})}),after:u,children:n(ca,{request:o,allow:l,deny:d})})}function Tm({problem:e,query:t}){let[o="",[r]=[]]=Object.entries(e.errors??{})[0]??[];return n("section",{class:"panel narrow",children:[n(F,{children:a("this_sign_in_cannot_go_on")}),n("p",{children:a("the_client_cannot_be_trusted")}),n("p",{class:"trouble",children:[n("code",{children:[o,"=",t.getAll(o).join(" ")]}),n("br",{}),r]}),n("a",{href:"#/",children:a("go_to_the_lobby")})]})}var E_=({query:e})=>n(we,{why:n("p",{children:a("a_device_asks_for_an_account")}),children:n(Sm,{given:e.get("user_code")??""},e)});function Sm({given:e}){let[t,o]=A(),[r,s]=A();async function i(l){o({...await g(y.GET("/v1/oauth/device-request",{params:{query:{user_code:l}}})),code:l})}if(U(()=>t&&it("device",{user_code:t.code}),[t]),U(()=>{e&&$(()=>i(e))},[]),r!==void 0)return n(ua,{allowed:r});if(!t)return n("form",{class:"panel narrow",onSubmit:K(l=>i(l("code"))),children:[n(F,{children:a("enter_a_devices_code")}),n(Cs,{}),n("div",{class:"row end",children:[n(R,{label:a("the_code_that_it_shows"),children:n("input",{name:"code",defaultValue:e,required:!0,maxLength:20,placeholder:"BCDF-GHJK",autocomplete:"off",autocapitalize:"characters",spellcheck:!1})}),n("button",{type:"submit",class:"primary",children:a("continue")})]})]});let _=async(l,c)=>{await g(y.POST("/v1/oauth/device-consents",{body:{user_code:t.code,approved:l,scope:c}})),it("device"),s(l)};return n(ca,{request:t,allow:l=>_(!0,l),deny:()=>_(!1),children:[n("p",{class:"user-code",children:t.code.toUpperCase().replace(/[^A-Z]/g,"").replace(/^.{4}/,"$&-")}),n("p",{class:"trouble",children:a("only_your_own_device")})]})}function C_({children:e}){let[t,o]=[S.use(),fn()],r=!t&&!!o?.private;return U(()=>sa.set(r?location.hash:""),[r]),!t&&o===void 0?n(ie,{}):r?n(we,{children:e}):e}async function $m(){let e=ct.get();await gn()&&ct.set(e)}function A_({query:e}){let[t,o]=[S.use(),ct.use()||e.get("code")],[r,s]=A("");Hi(()=>{let _=e.get("code");_&&(e.delete("code"),it("join"),ct.set(_),s(""))},[e]),U(()=>{t&&!o&&ia()},[t,o]);async function i(_){await Se(_).catch(l=>{if(!Z(l,"forbidden"))throw l;s(l.message)})}return o?n("section",{class:"panel narrow",children:[n(F,{children:a("you_are_invited")}),t?n(b,{children:[n("p",{children:a("invited_while_signed_in",{name:T(t.name)})}),n("div",{class:"row",children:[n("button",{type:"button",class:"primary",onClick:()=>ct.set(""),children:a("keep_this_account")}),n("button",{type:"button",onClick:()=>$($m),children:a("sign_out_and_join")})]})]}):n(b,{children:[n("p",{children:a("about_an_invitation")}),n("form",{class:"row end",onSubmit:K(i),children:[n($e,{}),n("button",{type:"submit",class:"primary",children:a("join_this_server")})]}),n("h2",{children:a("played_here_before")}),n(Yt,{})]})]}):n(we,{why:r&&n("p",{class:"trouble",role:"alert",children:r}),children:null})}var da;function pa(){return x(()=>(da??=g(y.GET("/v1/currencies")).then(({items:e})=>new Map(e.map(t=>[t.code,t.decimals]))),da.catch(()=>{da=void 0}),da),[]).value}var ma="XXX",qe=(e,t=2)=>e===ma?a("points",{count:t}):e,ha=(e,t)=>new Intl.NumberFormat(yt,t).format(e);function ve(e,{currency:t,decimals:o},r=!1){let s={minimumFractionDigits:o,maximumFractionDigits:o},i=ha(`${e}e-${o}`,{...s,signDisplay:r?"exceptZero":"auto"});return T(`${i.replace("-","\u2212")}\xA0${qe(t,Math.abs(e))}`)}function Qe(e,t,o=!1){let r={side:e?e<0?"debt":"credit":"square",amount:ve(Math.abs(e),t)};return o?a("my_balance",r):a("a_balance",r)}function P_(e){let t=[...ha(9876543210,{useGrouping:!1})].reverse();return[...e].map(r=>t.includes(r)?t.indexOf(r):r).join("").trim().replace(/\s/g," ").replace(/’/g,"'")}function x_(e){let t=e.replace(/\D/g,"");return e===t||e===P_(ha(BigInt(t),{useGrouping:"always"}))}function Et(e,{currency:t,decimals:o}){let r=P_(e),[,s="",i=""]=x_(r)?["",r]:r.match(/^(.*)[.,٫](\d*)$/)??[],_=Number(s.replace(/\D/g,"")+i.padEnd(o,"0"));if(!x_(s)||i.length>o||!_||!Number.isSafeInteger(_)){let l=ha(1250.5,{minimumFractionDigits:o,maximumFractionDigits:o});throw new Error(a("not_an_amount",{unit:qe(t),decimals:o,example:l}))}return _}function Re({amount:e,currency:t,sign:o}){let r=pa()?.get(t);return n(b,{children:r===void 0?"\u2026":ve(e,{currency:t,decimals:r},o)})}function fa(){let e=[...pa()?.keys()??[]].filter(t=>t!=="EUR"&&t!==ma);return n(R,{label:a("currency"),children:n("select",{name:"currency",children:["EUR",ma,...e].map(t=>n("option",{value:t,children:t===ma?a("points_no_money"):t},t))})})}var Y={mediatore:"Mediatore",mei:"Mei"};function ut({game:e,rated:t,forfeit:o,seats:r,replaced:s,totals:i=[],winners:_=[],by_player:l}){let c=r.flatMap((f,w)=>f?[{...f,seat:w}]:[]),d=new Set(c.filter(({left:f})=>!f).map(({player:f})=>f)),u=[...new Map([...s,...c].map(f=>[f.player,f])).values()].map(({player:f,display_name:w,seat:v})=>({player:f,display_name:w,seat:v,total:(l?l[f]:i[v])??0})),h=u.filter(({player:f})=>d.has(f)||!(t||o)),p=Math.max(...h.map(({total:f})=>f)),m=f=>e==="mei"?_.includes(f.seat):_.length>0&&h.includes(f)&&f.total===p;return u.map(f=>({...f,won:m(f)}))}var Zt=e=>ut(e).filter(({won:t})=>t),je=e=>Mt(e.map(t=>t?.display_name??""));var Em=4e3;function Je(e){let t=async o=>e?g(y.GET("/v1/tables",{params:{query:{...e,cursor:o}}})):{items:[],next:null};return Le(`tables ${JSON.stringify(e)}`,t,[Il()],Em)}var As=({player:e})=>e===S.get()?.id,Cm=({to_act:e,you:t,invited:o})=>o.some(As)||e.includes(t??-1);function Am({status:e,seats:t,to_act:o,you:r,invited:s,open_seats:i,paused:_,reason:l}){return e==="finished"?a("how_a_table_ended",{reason:l}):s.some(As)?a("your_seat_is_kept"):r===null&&s.length&&s.length===t.filter(c=>!c).length?a("seats_are_kept"):e==="waiting"?a("seats_taken",{count:t.filter(Boolean).length,seats:t.length}):i.length?a("a_seat_is_open"):_?a("paused"):r===null?a("watch"):o.includes(r)?a("your_turn"):a("in_play")}var xs=e=>[e.hidden&&a("hidden"),e.rated&&a("rated"),Zt(e).length&&a("won_by_names",{names:je(Zt(e))}),...e.invited.filter(As).map(({invited_by:t})=>a("invited_by",{name:T(t)})),ut(e).map(t=>t.display_name).join(", ")||a("empty"),B(e.created_at)].filter(Boolean).join(" \xB7 ");function dt({tables:e,empty:t,below:o}){return e?.length?n("ul",{class:"list",children:e.filter(({id:r},s)=>e.findIndex(i=>i.id===r)===s).map(r=>n("li",{children:[n("a",{href:I(`tables/${r.id}`),children:[n("span",{children:[n("strong",{children:[r.name?`${T(r.name)}: `:"",Y[r.game]]})," ",r.stake&&n(Re,{...r.stake}),n("small",{children:xs(r)})]}),n("span",{class:r.status!=="finished"&&Cm(r)?"tag urgent":"tag",children:Am(r)})]}),o?.(r)]},r.id))}):n("p",{class:"soft",children:e?t:a("loading")})}var le=({id:e})=>({path:{book:e}}),R_=e=>Object.fromEntries(e.balances.map(t=>[t.player,t.display_name])),mt=e=>e.balances.filter(({former:t,deleted:o})=>!t&&!o),ga=({deleted:e})=>e?a("tag_for_a_deleted_account"):a("former_member"),yn=e=>e.max_stake?a("a_stake_is_at_most_amount",{amount:ve(e.max_stake,e)}):a("a_stake_can_be_any_amount"),vn=e=>e?a("nobody_can_be_made"):a("the_treasurer_can_charge_any"),ya=({amounts:e},{deleted:t})=>t.some(o=>o in e);function pt({amounts:e,from:t="",to:o="",amount:r},s,i){let _=l=>s[l]??a("another_member");return r?a("a_payment",{from:_(t),to:_(o),amount:ve(r,i)}):Object.entries(e).map(([l,c])=>`${_(l)} ${ve(c,i,!0)}`).join(" \xB7 ")}function va(e,t){return Object.entries(e).some(([r,s])=>s*t>0&&r!==S.get()?.id)?a("that_takes_effect_once_all"):a("that_costs_only_you_so")}var Ps=(e,t)=>Mt(e.map(o=>t[o]??"")),ba=({waiting_for:e,display_names:t})=>Ps(e,t);function Rs(e,t){let o=a("kind_of_line",{kind:e});return t==="Written off: the account was deleted"?a("written_off"):t?`${o}: ${T(t)}`:o}function wa({table:e,round:t,forfeit:o,type:r,payment:s,reason:i,note:_}){return o?a("a_tables_forfeit"):e?a("round_round_of_a_table",{round:t}):Rs(r==="reversal"&&s?"payment-reversal":r,i??_)}var Xn=e=>a("reference_to_a_line",{title:wa(e),time:B(e.at)}),ka=({id:e,former:t},o)=>t?g(y.GET("/v1/players/me/statement",{params:{query:{tz:Bt,book:e,...o}}})):g(y.GET("/v1/books/{book}/statement",{params:{...le({id:e}),query:{tz:Bt,...o}}})),Ta=e=>xe(t=>g(y.GET("/v1/books/{book}/proposals",{params:{...le(e),query:{status:"open",limit:100,cursor:t}}})));async function bn(e,t){let o=await g(y.POST("/v1/books/{book}/proposals",{params:le(e),body:t}));return e.reload(),o.status==="open"?a("proposed",{names:ba(o)}):a("it_is_entered_in_the_book")}function xm(e,t){if(t==="name")return e.name;let o={maximumFractionDigits:4,useGrouping:!1};return e.max_stake?(e.max_stake/10**e.decimals).toLocaleString(yt,o):""}function M_({book:e,reload:t}){let[o,r]=A({}),s=_=>({name:_,value:o[_]?.typed??xm(e,_),onInput:l=>r({...o,[_]:{from:e,...o[_],typed:l.currentTarget.value}})});async function i(_){let l={};o.name&&(l.name=_("name")),o.max_stake&&(l.max_stake=_("max_stake")?Et(_("max_stake"),e):null);let c=await g(y.GET("/v1/books/{book}",{params:le(e)})),d=h=>o[h]&&![o[h].from[h],l[h]].includes(c[h]),u=[d("name")&&a("the_book_is_now_called_name",{name:T(c.name)}),d("max_stake")&&yn(c)].filter(Boolean).join(" ");if(!(u&&!await L(a("another_device_has_changed_this"),u,a("replace_that_with_mine")))){if(_("needs_consent")){if(!await L(a("always_need_consent"),`${vn(!0)} ${a("this_cannot_be_undone")}`,a("turn_it_on")))return;l.needs_consent=!0}return await g(y.PATCH("/v1/books/{book}",{params:le(e),body:l})),r({}),t(),a("saved")}}return n("form",{onSubmit:K(i),children:[n("div",{class:"fields",children:[n(R,{label:a("name"),children:n("input",{dir:"auto",required:!0,maxLength:80,...s("name")})}),n(R,{label:a("highest_stake_in_unit",{unit:qe(e.currency)}),children:n("input",{inputMode:"decimal",placeholder:a("no_limit"),...s("max_stake")})}),!e.needs_consent&&n(Ms,{})]}),n("button",{type:"submit",children:a("save")})]})}var Ms=({on:e})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"needs_consent",defaultChecked:e})," ",a("always_need_the_consent")]});var Is=({book:{id:e,invite:t}})=>t?n(be,{label:a("invite_link"),text:lt(`books/${e}`,{invite:t})}):null;function Qt(e){let{label:t,of:o,text:r,work:s,done:i}=e,_=o?`${t}: ${o}`:t,l=async()=>await L(_,r,t)&&s().then(()=>i);return n("button",{type:"button","aria-label":_,onClick:()=>$(async()=>await l()||null),children:t})}function I_({book:e,reload:t}){let o={treasurer:S.use()?.id};return n("section",{class:"panel offer",children:[n("h2",{children:a("this_book_needs_a_treasurer")}),n("p",{children:a("its_treasurer_has_deleted_their_account")}),n(Qt,{label:a("become_the_treasurer"),text:a("you_then_run_the_book"),work:()=>g(y.PATCH("/v1/books/{book}",{params:le(e),body:o})).then(t),done:a("you_are_the_treasurer")})]})}function L_({book:e,reload:t}){let o=S.use()?.id,[r,s]=[le(e),e.treasurer===o],i=l=>g(y.DELETE("/v1/books/{book}/members/{player}",{params:{path:{book:e.id,player:l}}})),_=({player:l,display_name:c,outstanding:d,deleted:u})=>n("div",{class:"row",children:[!u&&n(Qt,{label:a("make_treasurer"),of:c,text:a("they_then_run_the_book"),work:()=>g(y.PATCH("/v1/books/{book}",{params:r,body:{treasurer:l}})).then(t),done:a("name_is_the_treasurer",{name:c})}),n(Qt,{label:a("remove"),of:c,text:a("they_lose_the_book",{balance:Qe(d,e)}),work:()=>i(l).then(t),done:a("name_is_removed",{name:c})})]});return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:a("members")}),n("ul",{class:"list",children:e.balances.map(l=>n("li",{children:[n("strong",{children:l.display_name})," ",l.player===o&&n("span",{class:"tag",children:a("tag_for_you")})," ",l.player===e.treasurer&&!l.deleted&&n("span",{class:"tag gold",children:a("treasurer")}),(l.former||l.deleted)&&n("span",{class:"tag",children:ga(l)}),s&&l.player!==o&&!l.former&&_(l)]},l.player))}),s&&mt(e).length===1?n(Qt,{label:a("close_this_book"),text:a("everybody_must_be_square"),work:()=>g(y.DELETE("/v1/books/{book}",{params:r})).then(()=>oe("books")),done:a("the_book_is_closed")}):n(Qt,{label:a("leave_this_book"),text:a("you_must_be_square"),work:()=>i("me").then(()=>oe("books")),done:a("you_have_left_the_book")})]}),n("section",{class:"panel",children:[n("h2",{children:a("newcomers")}),n("p",{children:e.closed?a("the_book_is_closed_to_newcomers"):a("anybody_who_has_the_invite")}),n(Is,{book:e}),s&&n("div",{class:"row",children:[n(Qt,{label:a("get_a_new_link"),text:a("any_earlier_link_stops_working"),work:()=>g(y.POST("/v1/books/{book}/invite",{params:r})).then(t),done:a("there_is_a_new_invite_link")}),!e.closed&&n(Qt,{label:a("close_to_newcomers"),text:a("nobody_can_join_until"),work:()=>g(y.DELETE("/v1/books/{book}/invite",{params:r})).then(t),done:a("closed_to_newcomers")})]}),n("h2",{class:"later",children:a("settings")}),n("p",{children:[yn(e)," ",e.treasurer&&vn(e.needs_consent)]}),s&&n(M_,{book:e,reload:t})]})]})}function O_({book:e}){let t=S.use()?.id,o=Je({book:e.id,limit:10});return n("section",{class:"panel",children:[n("h2",{children:a("balances")}),n(Ye,{label:a("each_members_balance"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("balance")})]})}),n("tbody",{children:e.balances.filter(({former:r,deleted:s,won:i,outstanding:_})=>!(r||s)||i||_).map(({player:r,display_name:s,won:i,outstanding:_,former:l,deleted:c})=>n("tr",{children:[n("th",{scope:"row",children:[s," ",r===t&&n("small",{children:[a("tag_for_you")," "]}),r===e.treasurer&&!c&&n("small",{children:a("treasurer")}),(l||c)&&n("small",{children:ga({deleted:c})})]}),n("td",{children:ve(i,e,!0)}),n("td",{children:Qe(_,e)})]},r))})]})}),n(Is,{book:e}),n("h3",{children:a("tables")}),o.error?n(D,{error:o.error}):n(dt,{tables:o.items,empty:a("none_yet")}),n(ee,{more:o.more,children:a("show_earlier_tables")})]})}function Ls(e){return Array.isArray(e)?`[${e.map(Ls).join(",")}]`:e===null||typeof e!="object"?JSON.stringify(e):`{${Object.entries(e).sort(([o],[r])=>o<r?-1:1).map(([o,r])=>`${JSON.stringify(o)}:${Ls(r)}`).join(",")}}`}var N_=async e=>Ur(new Uint8Array(await crypto.subtle.digest("SHA-256",e)));async function z_(e){let t="0".repeat(64);for(let{hash:o,...r}of e)if(t=await N_(new TextEncoder().encode(t+Ls(r))),t!==o)return{ok:!1,detail:a("event_version_does_not_match",{version:r.version})};return{ok:!0,detail:a("the_hash_chain_of_length",{length:e.length})}}async function F_(e){let t=String(e[0]?.data.commitment);for(let{data:o}of e.filter(({type:r})=>r==="seed_revealed")){let r=String(o.seed);if(await N_(Uint8Array.from(r.match(/../g)??[],s=>Number.parseInt(s,16)))!==t)return{ok:!1,detail:a("seed_is_wrong",{round:Number(o.round)})};t=r}return{ok:!0,detail:a("every_seed_leads_back")}}var Sa=({of:e})=>e?n("ul",{class:"findings",children:e.map(({ok:t,detail:o})=>n("li",{class:t?"":"trouble",children:[n("strong",{children:t?a("passed"):a("failed")})," ",o]},o))}):n("p",{children:a("checking")});function D_({table:e,exported:t,invite:o}){let{id:r}=e,s=x(()=>Promise.all([z_(t.events),F_(t.events)]),[r]),i=x(()=>g(y.GET("/v1/tables/{table}/audit",{params:Ve(r,o),fetch:wt})),[r]),_=i.value?.ok&&(s.value??[]).every(({ok:l})=>l);return n("section",{class:"panel proof",children:[n("h2",{children:a("was_it_fair")}),i.value&&(s.value||!crypto.subtle)&&n("p",{class:_?"":"trouble",children:_?a("fair"):a("not_proved")}),n("details",{open:!_&&!!i.value,children:[n("summary",{children:a("the_checks")}),n("h3",{children:a("checked_by_this_browser")}),crypto.subtle?n(Sa,{of:s.value}):n("p",{children:a("no_webcrypto")}),n("h3",{children:a("the_servers_audit")}),n(Sa,{of:i.value?.checks})]}),i.value?.notes.map(l=>n("p",{children:l},l)),n("p",{children:J("how_to_verify_a_table",{command:n("code",{children:"mazzo verify"})})}),n("button",{type:"button",onClick:()=>$(()=>De(`v1/tables/${r}/export`,o)),children:a("download_the_export")}),n(D,{error:i.error})]})}function q_({book:e}){let{value:t,error:o}=x(()=>g(y.GET("/v1/books/{book}/audit",{params:le(e),fetch:wt})),[e.id]),r=t?.ok&&!t.unchecked;return n("section",{class:"panel narrow proof",children:[n("h2",{children:a("is_the_book_right")}),!t&&!o&&n("p",{role:"status",children:a("checking_every_line_and_every_table")}),t&&n(b,{children:[n("p",{class:r?"":"trouble",children:r?a("book_is_sound"):a("book_is_not_proved")}),n("details",{open:!r,children:[n("summary",{children:a("the_checks")}),n(Sa,{of:t.checks})]}),t.notes.map(s=>n("p",{children:s},s))]}),n(D,{error:o}),n("p",{children:J("how_to_verify_a_book",{command:n("code",{children:"mazzo verify --complete"})})}),n("div",{class:"row",children:[n("button",{type:"button",onClick:()=>$(()=>De(`v1/books/${e.id}/bundle`)),children:a("download_the_bundle")}),n("button",{type:"button",onClick:()=>$(()=>De(`v1/books/${e.id}/receipt`)),children:a("download_a_receipt")})]})]})}var Pm=50,Rm={xlsx:a("download_spreadsheet"),csv:a("download_csv")},$a=(e,{names:t})=>({...e.display_names,...t}),Ea=({url:e,range:t})=>n("div",{class:"row",children:Object.entries(Rm).map(([o,r])=>n("button",{type:"button",onClick:()=>$(()=>De(`${e}?${new URLSearchParams({...t,tz:Bt,format:o})}`)),children:r},o))});function Ca({ledger:e,version:t}){let[o,r]=Pe("period",{from:"",to:""}),s=Object.fromEntries(Object.entries(o).filter(([,i])=>i));return n("section",{class:"panel statement",children:[n("h2",{children:a("statement")}),n("div",{class:"row end",children:[["from","to"].map(i=>n(R,{label:i==="from"?a("from"):a("until"),children:n("input",{type:"date",value:o[i],onChange:_=>r({...o,[i]:_.currentTarget.value})})},i)),e.former?n(Ea,{url:"v1/players/me/statement",range:{...s,book:e.id}}):n(Ea,{url:`v1/books/${e.id}/statement`,range:s})]}),n(Nm,{ledger:e,version:t,range:s},o)]})}function Mm({ledger:e,version:t},o){let[r,s]=A([]),[i,_]=A(null),[l,c]=A(),d=v=>ka(e,{...o,...v}),u=v=>s(E=>[...new Map([...E,...v].map(O=>[O.version,O])).values()].sort((O,q)=>q.version-O.version));async function h(v){let E=await d({order:"newest",limit:Pm,cursor:v});return u(E.items),c(E),_(E.next),E}let[p,m]=Pe(`lines ${o.from} ${o.to}`,1),f=async v=>u(await xe(E=>d({from:v,cursor:E}))),{error:w}=x(()=>r[0]&&!o.from&&!o.to?f(r[0].at):Gn(h,p).then(()=>{}),[t]);return{lines:r,ends:l,error:w,more:i?()=>$(()=>h(i).then(()=>m(p+1))):void 0}}var U_=(e,t)=>`${Xn(t)}: ${pt(t,$a(t,e),e)}.`;async function Im(e,t){let o=`${U_(e,t)} ${a("you_ask_to_undo_it")} ${va(t.amounts,1)}`,r=await dn(a("dispute_this_line"),o,a("dispute_it"),{label:a("what_is_wrong_with_it"),maxLength:200});if(r!==void 0)return bn(e,{kind:"reversal",line:t.id,reason:r||a("no_reason_given")})}function Lm({ledger:e,reversal:t,shown:o}){let r={book:e.id,proposal:t.id},s=()=>g(y.GET("/v1/books/{book}/proposals/{proposal}",{params:{path:r}})),i=x(async()=>o?void 0:s(),[]).value,_=o??i?.disputed_line;return _?n("small",{children:a("undoes_line",{line:Xn(_)})}):null}async function Om(e,t){let o=`${U_(e,t)} ${a("that_will_be_owed_again")}`;if(!await L(a("reverse_this_payment"),o,a("reverse_it")))return;let r={book:e.id,payment:t.id};return await g(y.POST("/v1/books/{book}/payments/{payment}/reversal",{params:{path:r}})),e.reload(),a("the_payment_is_reversed")}function Nm({range:e,...t}){let[o,{ledger:r}]=[S.use()?.id??"",t],{lines:s,ends:i,more:_,error:l}=Mm(t,e),c=new Set(s.map(({reverses:u})=>u));function d(u){if(u.reversed||c.has(u.id))return n("span",{class:"tag",children:a("reversed")});if(r.proposals.some(p=>p.line===u.id))return n("span",{class:"tag urgent",children:a("disputed")});if(r.closedForGood||ya(u,r))return null;let h=u.type==="payment"&&!r.former&&r.mayEnter(u.from,u.to);return u.type!=="reversal"&&(h||!!u.amounts[o])&&n("button",{type:"button",onClick:()=>$(()=>(h?Om:Im)(r,u)),children:h?a("reverse"):a("dispute")})}return n(b,{children:[n(D,{error:l}),i&&(e.from||e.to)&&n(zm,{...i,ledger:r}),n("ul",{class:"list",children:s.map(u=>n("li",{class:"row spread",children:[n("div",{children:[n("strong",{children:n(Fm,{line:u})}),n("small",{children:[B(u.at),u.entered_by&&a("by_name",{name:$a(u,r)[u.entered_by]}),u.approved_by.length>0&&a("approved_by_names",{names:Ps(u.approved_by,$a(u,r))}),u.game&&Y[u.game],u.played_at&&a("played_on_date",{date:Gt(u.played_at)})].filter(Boolean).join(" \xB7 ")}),u.reverses&&n(Lm,{ledger:r,reversal:u,shown:s.find(({id:h})=>h===u.reverses)}),pt(u,$a(u,r),r)]}),d(u)]},u.id))}),n(ee,{more:_,children:a("show_earlier_lines")})]})}var zm=({opening:e,closing:t,ledger:o})=>n(Ye,{label:a("balances_at_both_ends"),children:n("table",{class:"figures amounts",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("player")}),n("th",{scope:"col",children:a("opening")}),n("th",{scope:"col",children:a("closing")})]})}),n("tbody",{children:t.map(({player:r,outstanding:s},i)=>n("tr",{children:[n("th",{scope:"row",children:o.names[r]??a("you")}),n("td",{children:Qe(e[i]?.outstanding??0,o)}),n("td",{children:Qe(s,o)})]},r))})]})}),Fm=({line:e})=>e.table?n("a",{href:e.forfeit?I(`tables/${e.table}`):I(`replays/${e.table}`,{round:e.round}),children:wa(e)}):wa(e);var Aa=()=>xe(e=>g(y.GET("/v1/books",{params:{query:{cursor:e,limit:100}}}))),Dm=1e4,qm=20,Os=e=>g(y.GET("/v1/players/me/balances",{params:{query:{...e,limit:qm}}}));function G_(e){let t=ge([]);async function o(r){let{balances:s,books:i,next:_}=await Os({cursor:r,waiting:e});return t.current=s,{items:i,next:_??null}}return{...Le("books",o,[],Dm),totals:t.current}}var W_=({books:e})=>n("ul",{class:"list",children:e.map(t=>n("li",{children:n("a",{href:I(`books/${t.book}`),children:[n("span",{children:[n("strong",{children:T(t.name)}),n("small",{children:[t.former&&`${t.has_members?a("no_longer_a_member"):a("closed")} \xB7 `,Qe(t.outstanding,t,!0)]})]}),t.proposals_waiting>0&&n("span",{class:"tag urgent",children:a("proposals_waiting_to_approve",{proposals_waiting:t.proposals_waiting})})]})},t.book))});function j_(){let{items:e,more:t}=G_(!0);return e?.length?n("section",{class:"panel",children:[n("h2",{children:a("waiting_for_your_approval")}),n(W_,{books:e}),n(ee,{more:t,children:a("older_books")})]}):null}var B_=(e,t)=>n("strong",{children:n(Re,{amount:Math.abs(e),currency:t})});function H_(){let{items:e=[],totals:t,more:o,error:r}=G_();async function s(i){let _={name:i("name"),currency:i("currency"),needs_consent:!!i("needs_consent")};oe(`books/${(await g(y.POST("/v1/books",{body:_}))).id}`)}return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n(F,{children:a("my_books")}),n("p",{class:"soft",children:a("a_book_is_a_groups")}),n(D,{error:r}),t.filter(({outstanding:i})=>i).map(({currency:i,outstanding:_})=>n("p",{children:_<0?J("in_all_you_owe_amount",{amount:B_(_,i)}):J("in_all_you_are_owed_amount",{amount:B_(_,i)})},i)),n(W_,{books:e.filter(i=>!i.former||i.outstanding||i.proposals_waiting)}),o&&n("p",{children:n(ee,{more:o,children:a("older_books")})}),e.length>0&&n(b,{children:[n("h2",{children:a("my_lines_in_all_my_books")}),n(Ea,{url:"v1/players/me/statement"})]})]}),n("form",{class:"panel",onSubmit:K(s),children:[n("h2",{children:a("open_a_book")}),n("div",{class:"fields",children:[n(R,{label:a("name"),children:n("input",{name:"name",dir:"auto",required:!0,maxLength:80,placeholder:a("thursday_club")})}),n(fa,{})]}),n(Ms,{on:!0}),n("p",{class:"soft",children:a("about_consent")}),n("button",{type:"submit",class:"primary",children:a("open_book")})]})]})}function V_(e){throw Z(e,"not_found")?new Error(a("that_invite_link_does_not_work")):e}function eo({id:e,invite:t,joined:o,otherwise:r}){let s={...le({id:e}),header:{Invite:t}},{value:i,error:_}=x(()=>g(y.GET("/v1/books/{book}/invitation",{params:s})).catch(V_),[t]);async function l(d){await Se(d),await g(y.POST("/v1/books/{book}/members",{params:le({id:e}),body:{invite:t}})).catch(V_),o?.()}if(_&&r)return r;if(!i)return n(ie,{error:_});let c={count:i.members,currency:qe(i.currency),treasurer:T(i.treasurer_name)};return n("section",{class:"panel narrow",children:[n(F,{children:a("invitation_to_a_book",{name:T(i.name)})}),n("p",{children:[a("facts_of_a_book",c)," ",yn(i)," ",vn(i.needs_consent)]}),n("p",{class:"soft",children:a("what_a_book_is")}),n("form",{class:"row end",onSubmit:K(l),children:[n($e,{}),n("button",{type:"submit",class:"primary",children:a("join_the_book")})]}),!S.get()&&n(b,{children:[n("h2",{children:a("played_here_before")}),n(Yt,{})]})]})}var Um=50;async function xa(e,t){let o=c=>Object.keys({...t,...c.amounts}).every(d=>t[d]===c.amounts[d]),[r,{items:s}]=await Promise.all([Ta(e),ka(e,{order:"newest",limit:Um})]),i=s.find(c=>o(c)&&c.type!=="reversal"&&!c.reversed),_=r.some(o)?a("the_same_is_already_waiting"):i&&a("the_same_was_entered_on_time",{time:B(i.at)}),l=Cl(`/books/${e.id}/`)?a("repeat_of_an_attempt"):a("counts_twice");return _&&n("p",{class:"trouble",children:[_," ",l]})}function K_({book:e,ledger:t}){let[o,r]=A(!0),s=mt(e);async function i(_){let l={};for(let{player:m,display_name:f}of s){let[w,v]=["won","lost"].map(E=>_(`${E} ${m}`).replace(/^[0.,]+$/,""));if(w&&v)throw new Error(a("fill_in_what_name_won",{name:f}));(w||v)&&(l[m]=w?Et(w,e):-Et(v??"",e))}let c=Object.values(l).reduce((m,f)=>m+f,0);if(!Object.keys(l).length)throw new Error(a("fill_in_who_won"));if(c){let m={amount:ve(Math.abs(c),e),moreWon:c>0};throw new Error(a("wins_and_losses_differ",m))}let d=n(b,{children:[await xa(t,l),n("p",{children:[pt({amounts:l},t.names,e),". ",va(l,-1)]})]});if(!await L(a("propose_this"),d,a("propose_it")))return;let u={amounts:l,reason:_("reason"),played_at:_("played_at")||void 0},h=_("game")||void 0,p=await bn(t,o?{kind:"result",game:h,...u}:{kind:"adjustment",...u});return oe(`books/${e.id}`),p}return n("form",{class:"panel narrow",onSubmit:K(i),children:[n("h2",{children:a("a_game_played_elsewhere")}),n("div",{class:"fields pairs",children:[n(R,{label:a("what_it_was"),children:n("select",{name:"game",onChange:_=>r(_.currentTarget.value!=="adjustment"),children:[Object.entries(Y).map(([_,l])=>n("option",{value:_,children:l},_)),n("option",{value:"",children:a("another_game")}),n("option",{value:"adjustment",children:a("no_game")})]})}),n(R,{label:a("when"),children:n("input",{name:"played_at",type:"date"})})]}),n(R,{label:a("description"),children:n("input",{name:"reason",dir:"auto",required:!0,maxLength:200,placeholder:a("at_annas_kitchen_table")})}),n("table",{class:"figures entry",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("in_unit",{unit:qe(e.currency)})}),n("th",{scope:"col",children:a("won")}),n("th",{scope:"col",children:a("lost")})]})}),n("tbody",{children:s.map(({player:_,display_name:l})=>n("tr",{children:[n("th",{scope:"row",children:l}),["won","lost"].map(c=>n("td",{children:n("input",{name:`${c} ${_}`,"aria-label":a("won_or_lost_by",{name:l,way:c}),inputMode:"decimal"})},c))]},_))})]}),n("button",{type:"submit",class:"primary",children:a("propose")})]})}async function Y_(e,t){let o=pt({...t,amounts:{}},e.names,e),r=await xa(e,{[t.from]:t.amount,[t.to]:-t.amount}),s=_=>n(b,{children:[r,n("p",{children:_})]});if(!e.mayEnter(t.to,t.from)){let _=a("counts_once_confirmed",{what:o,name:e.names[t.to]});return await L(a("ask_for_this_to_be_confirmed"),s(_),a("ask"))?bn(e,{kind:"payment",...t}):null}if(!await L(a("record_this_payment"),s(`${o}.`),a("record_it")))return;let i=await g(y.POST("/v1/books/{book}/payments",{params:le(e),body:t}));return e.reload(),a("recorded_on_time",{time:B(i.at),what:o})}async function Bm(e,t){let{names:o}=e,r={from:o[t.from],to:o[t.to],amount:ve(t.amount,e)},s=a("about_a_write_off",r);if(await L(a("write_off_this_debt"),s,a("write_it_off")))return await g(y.POST("/v1/books/{book}/write-offs",{params:le(e),body:t})),e.reload(),a("the_debt_is_written_off")}function Ns({ledger:e}){let t=S.use()?.id,{names:o,transfers:r,deleted:s}=e,i=Object.keys(o).filter(h=>!s.includes(h)),_=r.find(({from:h,to:p})=>(h===t||p===t)&&i.includes(h)&&i.includes(p));async function l(h,p){let m=Et(h("amount"),e),f=await Y_(e,{from:h("from"),to:h("to"),amount:m,note:h("note")||void 0});return f&&p.reset(),f}let c=(h,p,m)=>n(R,{label:p,children:n("select",{name:h,children:i.toSorted((f,w)=>+(w===m)-+(f===m)).map(f=>n("option",{value:f,children:o[f]},f))})}),d=({from:h,to:p})=>e.proposals.reduce((m,f)=>m+(f.kind==="payment"&&f.from===h&&f.to===p?f.amount??0:0),0);function u(h){let{from:p,to:m}=h;if(s.includes(p)||s.includes(m))return(s.includes(m)?p===t||e.isTreasurer:e.mayEnter(m,p))?n("button",{type:"button",onClick:()=>$(()=>Bm(e,h)),children:a("write_off")}):n("span",{class:"tag",children:a("deleted_account")});let f={...h,amount:h.amount-d(h)};return f.amount<=0?n("span",{class:"tag",children:a("to_be_confirmed")}):(p===t||e.mayEnter(m,p))&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>Y_(e,f)),children:p===t?a("i_have_paid"):a("mark_as_paid")})}return n("section",{class:"panel",children:[n("h2",{children:a("who_should_pay_whom")}),!r.length&&n("p",{role:"status",children:a("everybody_is_square")}),n("ul",{class:"list",children:r.map(h=>n("li",{class:"row spread",children:[n("span",{children:[J("from_pays_to_amount",{from:o[h.from],to:o[h.to],amount:n("strong",{children:ve(h.amount,e)})}),d(h)>0&&d(h)<h.amount&&n("small",{children:a("part_to_be_confirmed",{amount:ve(d(h),e)})})]}),u(h)]},h.from+h.to))}),i.length>1&&n(b,{children:[n("h3",{children:a("record_another_amount")}),n("form",{onSubmit:K(l),children:[n("div",{class:"fields pairs",children:[c("from",a("paid_by"),_?.from??i.find(h=>h!==t)),c("to",a("paid_to"),_?.to??t),n(R,{label:a("amount_in_unit",{unit:qe(e.currency)}),children:n("input",{name:"amount",inputMode:"decimal",required:!0})}),n(R,{label:a("note"),children:n("input",{name:"note",dir:"auto",maxLength:200,placeholder:a("optional")})})]}),n("button",{type:"submit",children:a("record_payment")})]})]})]})}function zs(e,t){let{disputed_line:o,display_names:r}=e;return o?a("to_undo_line",{line:Xn(o),amounts:pt(o,r,t)}):pt(e,r,t)}function Z_({proposal:e,ledger:t,state:o}){let{kind:r,game:s,played_at:i,reason:_,note:l,display_names:c,proposed_by:d,at:u}=e;return n("div",{children:[n("strong",{children:Rs(r==="reversal"?"dispute":r,_??l)}),n("small",{children:[s&&Y[s],i&&a("played_on_date",{date:Gt(i)}),a("proposed_by",{name:c[d],time:B(u)}),o].filter(Boolean).join(" \xB7 ")}),zs(e,t)]})}function Fs({ledger:e}){let t=S.use()?.id??"",o=_=>Number(_.waiting_for.includes(t)),r=({id:_})=>({path:{book:e.id,proposal:_}});async function s(_){let l=ve(-(_.amounts[t]??0),e),c=_.kind==="payment"?a("you_confirm_that_you_got_cost",{cost:l}):a("it_costs_you_cost",{cost:l});if(!await L(a("approve_this"),`${zs(_,e)}. ${c}.`,a("approve_it")))return;let d=await g(y.POST("/v1/books/{book}/proposals/{proposal}/approval",{params:r(_)}));return e.reload(),d.status==="open"?a("approved",{names:ba(d)}):a("it_is_entered_in_the_book")}async function i(_){let l=_.proposed_by===t,c=`${zs(_,e)}. ${a("it_will_not_be_entered")}`,d=a("withdraw_or_reject_it",{own:l});if(await L(a("withdraw_or_reject_this",{own:l}),c,d))return await g(y.POST("/v1/books/{book}/proposals/{proposal}/rejection",{params:r(_)})),e.reload(),a("it_will_not_be_entered")}return e.proposals.length?n("section",{class:"panel offer",children:[n("h2",{children:e.proposals.some(o)?a("waiting_for_you"):a("waiting_for_approval")}),n("ul",{class:"list",children:e.proposals.toSorted((_,l)=>o(l)-o(_)).map(_=>{let l=_.proposed_by===t?a("withdraw"):(_.amounts[t]??0)<0&&a("reject"),c=ya(_,e)||e.deleted.includes(_.proposed_by),d=c?a("cannot_be_entered"):o(_)&&_.waiting_for.length===1?a("waiting_for_you"):a("waits_for_names",{names:ba(_)});return n("li",{children:[n(Z_,{proposal:_,ledger:e,state:d}),n("div",{class:"row",children:[!!o(_)&&!c&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>s(_)),children:a("approve")}),l&&n("button",{type:"button",onClick:()=>$(()=>i(_)),children:l})]})]},_.id)})})]}):null}function Gm({rejected_by:e,proposed_by:t,display_names:o}){return e?e===t?a("withdrawn"):a("rejected_by_name",{name:o[e]}):a("entered_in_another_way")}function Ds({ledger:e}){let t=i=>g(y.GET("/v1/books/{book}/proposals",{params:{...le(e),query:{status:"rejected",limit:3,cursor:i}}})),{items:o,more:r,error:s}=Le("rejected proposals",t,[e.proposals.length]);return o?.length?n("section",{class:"panel",children:[n("h2",{children:a("not_entered")}),n("ul",{class:"list",children:o.map(i=>n("li",{children:n(Z_,{proposal:i,ledger:e,state:Gm(i)})},i.id))}),n(ee,{more:r,children:a("show_earlier_proposals")})]}):n(D,{error:s})}var Wm=2e3,jm={"":a("owed"),lines:a("lines"),game:a("add_a_game"),members:a("members"),audit:a("audit")};async function Hm(e){let t=le({id:e}),o=await Ta({id:e}),r=await g(y.GET("/v1/books/{book}",{params:t})).catch(X("not_found"));return{proposals:o,book:r,own:r?void 0:(await Os({book:e})).books[0]}}function Q_({id:e,invite:t,view:o}){let r=S.use()?.id,{value:s,error:i,reload:_}=x(()=>Hm(e),[e],Wm),{book:l,own:c,proposals:d=[]}=s??{};if(l){let p=l.treasurer===r,m=p&&!l.needs_consent,f=C=>l.balances.some(({player:O,former:q})=>O===C&&q),w=(C,O)=>C===r||m&&O!==r&&!f(C),v=l.balances.filter(C=>C.deleted).map(C=>C.player),E={...l,names:R_(l),deleted:v,proposals:d,mayEnter:w,isTreasurer:p,reload:_};return n(Vm,{book:l,ledger:E,view:o})}if(!c)return t&&Z(i,"not_found")?n(eo,{id:e,invite:t,joined:_}):n(ie,{error:i});let u=p=>p===r,h=n(Km,{own:c,ledger:{...c,id:e,closedForGood:!c.has_members,deleted:c.deleted_players,names:{[r??""]:T(S.get()?.name),...c.display_names},proposals:d,mayEnter:u,reload:_}});return t?n(eo,{id:e,invite:t,joined:_,otherwise:h},"again"):h}function Vm({book:e,ledger:t,view:o}){return n(b,{children:[n("div",{class:"bar",children:[n(F,{children:T(e.name)}),n("span",{class:"gap"}),n("a",{class:"button primary",href:I("new",{book:e.id}),children:a("new_table_in_this_book")})]}),n("nav",{class:"tabs","aria-label":a("this_book"),children:Object.entries(jm).map(([r,s])=>n("a",{href:I(`books/${e.id}`,{view:r||null}),"aria-current":r===o&&"page",children:s},r))}),e.treasurer&&t.deleted.includes(e.treasurer)&&n(I_,{book:e,reload:t.reload}),o==="game"?n(K_,{book:e,ledger:t}):o==="members"?n(L_,{book:e,reload:t.reload}):o==="lines"?n(Ca,{version:e.version,ledger:t}):o==="audit"?n(q_,{book:e}):n(b,{children:[n(Fs,{ledger:t}),n("div",{class:"columns",children:[e.balances.length>1&&n(Ns,{ledger:t}),n(O_,{book:e})]}),n(Ot,{}),n(Ds,{ledger:t}),n(Ca,{version:e.version,ledger:t})]})]})}var Km=({own:e,ledger:t})=>n(b,{children:[n("section",{class:"panel",children:[n(F,{children:T(e.name)}),n("p",{children:[e.has_members?a("you_are_no_longer"):a("this_book_is_closed")," ",Qe(e.outstanding,e,!0),"."]})]}),n(Fs,{ledger:t}),e.transfers.length>0&&n(Ns,{ledger:t}),n(Ds,{ledger:t}),n(Ca,{version:e.outstanding,ledger:t})]});function J_({query:e}){let t=S.use()?.id,o=["game","opponent","book","since","until"].flatMap(v=>e.get(v)?[[v,e.get(v)]]:[]),r=Object.fromEntries(o),s={...r,player:"me",status:"finished",tz:Bt},i=v=>g(y.GET("/v1/tables",{params:{query:{...s,cursor:v}}})),{items:_,more:l,error:c}=Le("games",i,[String(e)]),d=x(Aa,[]).value??[],[u,h]=A({});U(()=>{let v=(_??[]).flatMap(({seats:E})=>E.flatMap(C=>C&&!C.bot?[C]:[]));h(E=>({...E,...Object.fromEntries(v.map(C=>[C.player,C.display_name]))}))},[_]);let p=d.flatMap(({balances:v})=>v.map(E=>[E.player,E.display_name])),m=Object.entries({...Object.fromEntries(p),...u}).filter(([v])=>v!==t),f=v=>({value:r[v]??"",onChange:({currentTarget:E})=>location.replace(I("games",{...r,[v]:E.value||null}))}),w=(v,E,C)=>n(R,{label:E,children:n("select",{...f(v),children:[["",a("any")],...C].map(([O,q])=>n("option",{value:O,children:q},O))})});return n("section",{class:"panel",children:[n(F,{children:a("my_games")}),n("details",{open:o.length>0||innerWidth>600,children:[n("summary",{children:a("filters")}),n("div",{class:"fields pairs",children:[w("game",a("game"),Object.entries(Y)),w("opponent",a("played_with"),m.toSorted((v,E)=>v[1].localeCompare(E[1]))),n(R,{label:a("from"),children:n("input",{type:"date",...f("since")})}),n(R,{label:a("until"),children:n("input",{type:"date",...f("until")})}),w("book",a("book"),d.map(({id:v,name:E})=>[v,T(E)]))]})]}),n(D,{error:c}),!c&&!_?.length&&n("p",{class:"soft",children:_?a("no_finished_game_fits"):a("loading")}),!c&&!!_?.length&&n(b,{children:[n("div",{class:"row end",children:n("button",{type:"button",onClick:()=>$(()=>De(`v1/exports?${new URLSearchParams(s)}`)),children:a("download_them_all")})}),n("p",{class:"soft",children:a("press_a_game_to_replay_it")}),n("ul",{class:"list",children:_.map(v=>n(Ym,{table:v},v.id))}),n(ee,{more:l,children:a("show_earlier_games")})]})]})}function Ym({table:e}){let{id:t,name:o,game:r,stake:s,round:i,reason:_}=e,l=Zt(e),c=ut(e).find(({player:m})=>m===S.get()?.id),[d,u]=[c?.total??0,c?.won],h=l.length,p=u?a("i_won",{count:h}):h?a("others_won",{names:je(l),count:h}):a("no_winner",{reason:_});return n("li",{children:n("a",{href:I(`${i?"replays":"tables"}/${t}`),children:[n("span",{children:[n("strong",{children:[o&&`${T(o)}: `,Y[r]]})," \xB7 ",p,n("small",{children:[ut(e).map(m=>m.display_name).join(", ")," ","\xB7 ",B(e.created_at)]})]}),c&&i>0&&n("span",{class:u?"tag gold":"tag",children:s?n(Re,{amount:d*s.amount,currency:s.currency,sign:!0}):a("count_of_stakes",{figure:st(d),count:Math.abs(d)})})]})})}var qs={D:"denari",C:"coppe",S:"spade",B:"bastoni"},Pa={chiamo:{means:a("chiamo_means")},mediatore:{means:a("mediatore_means")},solo:{means:a("solo_means")},solissimo:{means:a("solissimo_means")},arcisolissimo:{means:a("arcisolissimo_means")}},Ra={solo:12,solissimo:16,arcisolissimo:18};function Ma(e,t){return e==="chiamo"?a("chiamo_pays"):e==="mediatore"?a("mediatore_pays"):String(3*{...Ra,...t?.payouts}[e])}var Ct={knock:{name:a("signal_knock"),means:a("knock_means")},fly:{name:a("signal_fly"),means:a("fly_means")},stroke:{name:a("signal_stroke"),means:a("stroke_means")}},Xe=e=>a("name_of_a_card",{rank:e.charAt(0).replace("1","A"),suit:qs[e.charAt(1)]});function Ia({score:e,round:t,options:o}){let r=e.deals+ +(e.rounds.at(-1)?.round!==t);return a("which_deal",{deal:r,deals:o.deals??0})}var X_=e=>`${e<3&&e?"":Math.floor(e/3)}${["","\u2153","\u2154"][e%3]}`;var Us="#2b2118",At="#e9b62c",Zm="#f6cfa6",Qm={D:"#9a6400",C:"#b3261e",S:"#1d4f9c",B:"#256b2d"},Jm={D:()=>n(b,{children:[n("circle",{r:"16",fill:At}),n("circle",{r:"11.5",fill:"#fbe08a","stroke-width":".7"}),n("path",{d:"M0-10 2.3-5.5 7-7 5.5-2.3 10 0 5.5 2.3 7 7 2.3 5.5 0 10-2.3 5.5-7 7-5.5 2.3-10 0-5.5-2.3-7-7-2.3-5.5Z",fill:"#c9780a",stroke:"none"}),n("circle",{r:"2.8",fill:"#fbe08a",stroke:"none"})]}),C:()=>n(b,{children:[n("path",{d:"M-2.5 2h5v9q1 4 8 5v3h-21v-3q7-1 8-5Z",fill:At}),n("path",{d:"M-14-15h28q0 19-14 19t-14-19Z",fill:"#d1342a"}),n("path",{d:"M-15-19h30v4h-30ZM-12-7h24l-1.5 3h-21Z",fill:At})]}),S:()=>n(b,{children:[n("path",{d:"M0-23 5-15 3.5 9h-7L-5-15Z",fill:"#6fa3e6"}),n("path",{d:"M0-17V8","stroke-width":".6"}),n("path",{d:"M-2 12h4v7h-4Z",fill:"#1d4f9c"}),n("path",{d:"M-11 6q11 5 22 0v4q-11 5-22 0Z",fill:At}),n("circle",{cy:"20.5",r:"2.8",fill:At})]}),B:()=>n("g",{transform:"rotate(12)",children:[n("path",{d:"M-2.5 21Q-3 2-8-13q-1-10 8-10t8 10Q3 2 2.5 21q-2.5 3-5 0Z",fill:"#3f9144"}),n("path",{d:"M-6-7q6 3 12 0l-1 4q-5 3-10 0ZM-3 13h6v3h-6Z",fill:At,"stroke-width":".7"}),n("path",{d:"M-3-17q3 1 2 5m4-3v3",fill:"none","stroke-width":".8"})]})},Xm={1:[2.1,50,82],2:[1.25,52,51,52,113],3:[1,56,42,34,108,68,108],4:[.92,35,66,67,66,35,112,67,112],5:[.76,33,60,69,60,51,86,33,112,69,112],6:[.7,38,52,66,52,38,85,66,85,38,118,66,118],7:[.62,52,32,38,60,66,60,38,90,66,90,38,120,66,120]},ec=({y:e})=>n(b,{children:[n("circle",{cx:"46",cy:e,r:"12",fill:Zm}),n("path",{d:`M41.5 ${e-1}v1.5m9-1.5v1.5`,"stroke-width":"2","stroke-linecap":"round"})]}),ep={R:e=>n(b,{children:[n("path",{d:"M20 136q2-52 26-58 24 6 26 58Z",fill:e}),n("path",{d:"M41 82h10l3 54H38Z",fill:"#fff6df"}),n(ec,{y:66}),n("path",{d:"M35 70q11 5 22 0 0 17-11 21-11-4-11-21Z",fill:"#e8e2d6"}),n("path",{d:"M33 58 30 38l9 9 7-13 7 13 9-9-3 20Z",fill:At})]}),C:e=>n(b,{children:[n("path",{d:"M54 50q24 10 20 72H60Z",fill:e}),n("path",{d:"M28 128q0-20 15-37-8 1-13 7-9 1-11-8 8-10 14-25 3-8 10-11l2-11 8 9q17 12 13 76Z",fill:"#c8955c"}),n("path",{d:"m25 82 9 12m-5-15 28-14",fill:"none",stroke:e,"stroke-width":"2.5"}),n("circle",{cx:"40",cy:"67",r:"1.8",fill:Us}),n("path",{d:"M23 128h52v8H23Z",fill:e})]}),F:e=>n(b,{children:[n("path",{d:"M36 112h8v20h-2v4H31l5-5Zm12 0h8v19l5 5H50v-4h-2Z",fill:At}),n("path",{d:"M27 114q1-32 19-37 18 5 19 37Z",fill:e}),n("path",{d:"M30 98h32v5H30Z",fill:At}),n(ec,{y:66}),n("path",{d:"M43 72q3 2 6 0",fill:"none"}),n("path",{d:"M52 52q4-15 17-15-2 13-17 15Z",fill:"#fff6df"}),n("path",{d:"M31 61q0-13 16-12t14 11q-15-4-30 1Z",fill:e})]})};function et({card:e}){let[t,o]=[e.charAt(0),e.charAt(1)],r=Qm[o]??Us,s=(c,d,u)=>n("g",{transform:`translate(${c} ${d}) scale(${u})`,children:Jm[o]?.()},`${c} ${d}`),[i,..._]=Xm[t]??[.72,79,92],l=n("text",{x:"14",y:"25","text-anchor":"middle","font-size":"24","font-weight":"700","font-family":"Georgia, serif",fill:r,stroke:"none",children:t==="1"?"A":t});return n("svg",{class:"card",viewBox:"0 0 100 160",role:"img","aria-label":Xe(e),stroke:Us,"stroke-linejoin":"round",children:[n("rect",{x:".5",y:".5",width:"99",height:"159",rx:"9",fill:"#fffaf0",stroke:"#b9ab90"}),ep[t]?.(r),_.flatMap((c,d)=>d%2?[]:[s(c,_[d+1]??0,i)]),l,s(14,40,.46),n("g",{transform:"rotate(180 50 80)",children:l})]})}var wn=({cards:e,label:t})=>n("figure",{class:"card-row",children:[n("figcaption",{children:t}),n("div",{children:e.map(o=>n(et,{card:o},o))})]});var tp=["M26 62q-4-46 24-46t24 46Z","M30 44q0-28 20-28t20 28q14 0 12 22-10 0-13-16H31q-3 16-13 16-2-22 12-22Z","M29 48q-2-20 4-26a9 9 0 1 1 10-6q7-2 14 0a9 9 0 1 1 10 6q6 6 4 26Z","M27 50 22 28l9 2 1-16 10 6 8-12 8 12 10-6 1 16 9-2-5 22Z"],np=["#fbd9bd","#eebb93","#c98d61","#96603f"],op={buff:"M50 10 70 32H58v8H42v-8H30ZM42 45h16v5H42Zm0 9h16v4H42Z",spell:"m50 8 6 20 20 6-20 6-6 20-6-20-20-6 20-6Zm26 2 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z",trap:"M24 32a26 22 0 0 1 52 0l-7-8-6 9-6-10-7 11-7-11-6 10-6-9Zm0 6 7 8 6-8 6 9 7-9 7 9 6-9 6 8 7-8a26 22 0 0 1-52 0Z"},ap={buff:25,spell:160,trap:270};function La({id:e,kind:t}){let o=[...e].reduce((i,_)=>(i*31+_.charCodeAt(0))%1000003,7),r=t==="mei"?o%360:(ap[t]??0)+o%30,s=`hsl(${r} 62% 44%)`;return n("svg",{class:"art",viewBox:"0 0 100 68",preserveAspectRatio:"xMidYMid slice","aria-hidden":"true",children:[n("rect",{width:"100",height:"68",fill:`hsl(${r} 75% 86%)`}),n("circle",{cx:"50",cy:"38",r:"36",fill:"#fff",opacity:".45"}),t==="mei"?n(b,{children:[n("path",{d:tp[(o>>3)%4],fill:s}),n("path",{d:"M32 68q2-12 18-12t18 12Z",fill:`hsl(${r+150} 55% 38%)`}),n("ellipse",{cx:"50",cy:"40",rx:"17",ry:"17.5",fill:np[(o>>6)%4]}),n("path",{d:"M32 39q0-19 18-19t18 19q-9-3-13-11-8 9-23 11Z",fill:s}),n("path",{d:"M43 41v3m14-3v3",stroke:"#2b2118","stroke-width":"3.5","stroke-linecap":"round"}),n("path",{d:"M46.5 50q3.5 3 7 0",stroke:"#7a2e2e","stroke-width":"1.5","stroke-linecap":"round",fill:"none"})]}):n("path",{d:op[t],fill:s})]})}var rp=4e3;function kn(){async function e(){let[{items:s},i]=await Promise.all([g(y.GET("/v1/seek-pools")),Ts()]),_=l=>l.waiting-i.filter(c=>Bs(c,l)).length;return{mine:i,pools:s.map(l=>({...l,waiting:_(l)})).filter(({waiting:l})=>l>0)}}let{value:t,error:o,reload:r}=x(e,[],rp);return{...o?void 0:t,error:o,reload:r}}var Tn=(e=[])=>e.reduce((t,{waiting:o})=>t+o,0),Jt=({game:e,options:t,turn_seconds:o,rated:r})=>({game:e,options:t,turn_seconds:o,rated:r}),Bs=(e,t)=>JSON.stringify(Jt(e))===JSON.stringify(Jt(t));var sp={day:86400,hour:3600,minute:60,second:1},ip=200;function Gs(e){let[t,o]=Object.entries(sp).find(([,r])=>e%r===0)??["second",1];return new Intl.NumberFormat(Ae,{style:"unit",unit:t,unitDisplay:"long"}).format(e/o)}function Xt({options:e,turn_seconds:t,rated:o}){let r=[o?a("rated"):a("casual")];return"deals"in e&&r.push(e.deals?a("count_of_deals",{count:e.deals}):a("no_fixed_length")),"cappotto"in e&&e.cappotto==="double"&&r.push(a("all_nine_tricks_double_the_stakes")),"max_turns"in e&&e.max_turns!==ip&&r.push(a("at_most_turns_turns",{turns:e.max_turns})),"payouts"in e&&r.push(a("with_house_rules")),r.push(t?a("time_a_move",{time:Gs(t)}):a("no_clock")),r.join(", ")}var Ws=({table:{stake:e},count:t})=>e?n(Re,{amount:t*e.amount,currency:e.currency}):a("count_of_stakes",{figure:t,count:t});function Sn({table:e}){let{payouts:t,signals:o}=e.game==="mediatore"?e.options:{};return n(b,{children:[n("p",{children:[Xt(e),"."]}),e.stake&&n("p",{children:J("table_for_stakes",{amount:n(Re,{...e.stake})})}),e.rated&&n("p",{children:a("about_a_rated_table")}),t&&n("p",{children:a("house_rules",{solo:t.solo,solissimo:t.solissimo,arcisolissimo:t.arcisolissimo,signals:o})}),e.forfeit&&n("p",{class:"notices",children:J("about_the_forfeit",{amount:n(Ws,{table:e,count:e.forfeit})})}),e.substitutes&&n("p",{children:a("about_substitutes")})]})}var lp=({options:e})=>n(b,{children:[n("p",{children:a("rules_of_the_deal")}),n("p",{children:a("rules_of_the_points")}),n("dl",{children:Object.entries(Pa).map(([t,{means:o}])=>n("div",{children:[n("dt",{children:[t,": ",Ma(t,e)]}),n("dd",{children:o})]},t))}),n("p",{children:a("rules_of_the_stakes")}),n("p",{children:a("rules_of_the_signals",{signals:e?.signals??!0})}),n("ul",{hidden:e?.signals===!1,children:Object.values(Ct).map(({name:t,means:o})=>n("li",{children:[n("b",{children:t}),": ",o]},t))})]}),_p=()=>n(b,{children:[n("p",{children:a("rules_of_the_duel")}),n("p",{children:a("rules_of_a_turn")}),n("p",{children:a("rules_of_a_battle")}),n("p",{children:a("rules_of_buffs")})]}),to=({game:e,label:t,table:o})=>n(un,{label:t,title:a("how_to_play_game",{game:Y[e]}),children:n(Ye,{label:a("the_rules_of_game",{game:Y[e]}),children:[e==="mei"?n(_p,{}):n(lp,{options:o?.game==="mediatore"?o.options:void 0}),o&&n(b,{children:[n("h3",{children:a("this_table")}),n(Sn,{table:o})]})]})});function ke(e,t,o){let r={...t,invite:o,entropy:vt(`entropy ${e} ${t.seat}`)};return g(y.POST("/v1/tables/{table}/seats",{params:{path:{table:e}},body:r}))}function tc(e,t){let o=vt(`move ${e.id} ${e.decision} ${JSON.stringify(t)}`);return Lt.makeMove(e,t,{key:o}).catch(No)}function Oa(e,t,o){let r={...Ve(e,t),query:{...o,text:!0}};return g(y.GET("/v1/tables/{table}/events",{params:r}))}function no(e,t,o={}){return g(y.GET("/v1/tables/{table}",{params:{...Ve(e,t),query:o}}))}var Me=e=>g(y.GET("/v1/card-sets/{card_set}",{params:{path:{card_set:e}}}));async function Na(e,t){let{id:o,seats:r}=await g(y.POST("/v1/tables",{body:{game:e,visibility:"private",options:e==="mei"?{}:{deals:4}}})),s=e==="mei"?(await Me("starter")).decks:[];await ke(o,{deck:t??s[Number.parseInt(o.slice(-4),16)%s.length]?.id});for(let i=1;i<r.length;i++)await ke(o,{seat:i,bot:"strong"});oe(`tables/${o}`)}async function cp(e){await Se(e),await Na(e("game"))}function nc(){let e=S.use(),t=Je(e&&{player:"me",status:"playing",limit:100}),o=Je(e&&{player:"me",status:"waiting",limit:100}),r=Je(e&&{player:"me",status:"finished",limit:10}),s=Je(e&&{invited:"me",limit:10}),i=Je({status:"waiting",limit:30}),_=Je({status:"playing",limit:15}),l=Tn(kn().pools),c=p=>Number(p.to_act.includes(p.you??-1)),d=t.items?.toSorted((p,m)=>c(m)-c(p)).concat(o.items??[],r.items??[]),u=i.items?.concat(_.items??[]).filter(({you:p,creator:m})=>p===null&&m!==e?.id),h=[s,t,o,i,_,r].find(({error:p})=>p)?.error;return n("div",{class:"lobby",children:[!!s.items?.length&&n("section",{class:"panel",children:[n("h2",{children:a("invitations")}),n(dt,{tables:s.items,empty:"",below:p=>n(Bl,{table:p})}),n(ee,{more:s.more,children:a("show_more_invitations")})]}),e&&n(j_,{}),n("form",{class:"hero",onSubmit:K(cp),children:[n(F,{tab:d?.some(c)?`\u25B6 ${a("your_turn")}`:a("lobby"),children:e?a("welcome_name",{name:T(e.name)}):a("pull_up_a_chair")}),n("p",{children:a("two_card_games_against_friends")}),n($e,{}),n("div",{class:"games",children:["mediatore","mei"].map(p=>n("button",{type:"submit",name:"game",value:p,class:`game ${p}`,children:[n("span",{class:"fan","aria-hidden":"true",children:p==="mei"?["moneymei","lovemei","witchmei"].map(m=>n(La,{id:m,kind:"mei"},m)):["RC","1D","3S"].map(m=>n(et,{card:m},m))}),n("strong",{children:a("play_game",{game:Y[p]})}),n("span",{children:p==="mei"?a("a_trading_card_duel_for_two"):a("tricks_and_secret_partners_for_four")})]},p))})]}),n("div",{class:"row centre",children:[n("a",{class:"button primary",href:"#/find",children:a("game_with_seekers",{title:a("find_players"),count:l})}),n("a",{class:"button primary",href:"#/new",children:a("new_table_with_friends")}),n(to,{game:"mediatore",label:a("mediatore_rules")}),n(to,{game:"mei",label:a("mei_rules")}),n("a",{class:"button quiet",href:"#/leaders",children:a("leaderboards")}),n("a",{class:"button quiet",href:"#/sets",children:a("design_cards")})]}),n(D,{error:h}),!!d?.length&&n(Ot,{}),n("div",{class:"columns",hidden:!!h&&!d&&!u,children:[n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n("h2",{children:a("my_tables")}),e&&n("a",{href:"#/games",children:a("all_my_games")})]}),n(dt,{tables:d,empty:a("you_have_not_sat_down_yet")}),n(ee,{more:t.more??o.more??r.more,children:a("show_more_of_my_tables")})]}),n("section",{class:"panel",children:[n("h2",{children:a("open_tables")}),n(dt,{tables:u,empty:a("nobody_else_has_a_table_open")}),n("div",{class:"row",children:[n(ee,{more:i.more,children:a("show_more_to_join")}),n(ee,{more:_.more,children:a("show_more_to_watch")})]})]})]})]})}var Hs=ne("mazzo.draft",[]),za=()=>[Hs.get()].flat(),ao=e=>za().find(({card_set:t})=>t===e);function oc(e){return Hs.use(),ao(e)}var Vs=({cards:e})=>Object.values(e).reduce((t,o)=>t+o,0),ro=(e,t)=>Object.keys({...e.cards,...t.cards}).every(o=>e.cards[o]===t.cards[o]),so=({id:e,etag:t,...o})=>({...o,untouched:!1}),Fa=e=>a("name_of_a_copy",{name:[...e].slice(0,70).join("")}),en=e=>Hs.set([e,...za().filter(({card_set:t})=>t!==e.card_set)]);async function js(e){return{...await g(e),etag:(await e).response.headers.get("ETag")??void 0,untouched:!0}}var ac=({id:e="",etag:t='"unknown"'})=>({path:{deck:e},header:{"If-Match":t}}),rc=e=>js(y.GET("/v1/decks/{deck}",{params:{path:{deck:e}}})),sc=e=>g(y.DELETE("/v1/decks/{deck}",{params:ac(e)})).catch(X("not_found"));async function oo(e){let t={name:e.name,card_set:e.card_set,cards:e.cards};if(!e.id)return js(y.POST("/v1/decks",{body:t}));try{return await js(y.PUT("/v1/decks/{deck}",{params:ac(e),body:t}))}catch(o){if(Z(o,"not_found"))return oo(t);if(!Z(o,"precondition_failed"))throw o;let r=a("it_was_saved_on_another"),s=await L(a("this_deck_has_changed"),r,a("replace_that_version"),a("keep_both"));return s===a("keep_both")?oo({...t,name:Fa(t.name)}):s?oo({...e,etag:"*"}):void 0}}var Da=()=>xe(e=>g(y.GET("/v1/decks",{params:{query:{cursor:e}}}))),Ks=()=>xe(e=>g(y.GET("/v1/card-sets",{params:{query:{cursor:e}}}))),qa=({of:e,chosen:t})=>n(b,{children:e.map(({id:o,name:r})=>n("option",{value:o,selected:o===t||void 0,children:T(r)},o))});function Ua({chosen:e}){async function t(){let[r,s,i]=await Promise.all([Me("starter"),Ks(),Da()]),l=[...new Set([e||"starter",...[...i,...za()].map(({card_set:d})=>d)])].filter(d=>![{id:"starter"},r,...s].some(u=>u.id===d)),c=await Promise.all(l.map(d=>Me(d).catch(X("not_found"))));return[...s,...c.flatMap(d=>d??[])].filter(({id:d})=>d!==r.id)}let o=x(t,[e]).value;return o?n(qa,{of:[{id:"starter",name:a("starter")},...o],chosen:e}):n("option",{value:e||"starter",children:a("loading")})}function Ba({set:e}){let t=S.use(),o=x(async()=>t?Da():[],[t?.id]).value??[];return n(b,{children:[n(R,{label:a("your_deck"),children:n("select",{name:"deck",required:!0,children:n(qa,{of:[...e.decks,...o.filter(r=>r.card_set===e.id)],chosen:ao(e.id)?.id})})}),n("a",{href:I("decks",{set:e.id,back:location.hash.slice(2)}),children:a("build_a_deck")})]})}var up=6,dp=250;function ic(){let[e,t]=A(""),[o,r]=A([]),s=ge(e);s.current=e;let{value:i,error:_}=x(async()=>(e&&await It(dp),s.current===e?{q:e,...await g(y.GET("/v1/players",{params:{query:{q:e,limit:up}}}))}:void 0),[e]);if(!_&&!e&&!o.length&&(!i||!i.q&&!i.items.length))return null;let l=({id:d})=>o.some(u=>u.id===d),c=i?.items??[];return n("fieldset",{class:"friends",children:[n("legend",{children:a("keep_seats_for")}),n(R,{label:a("find_a_friend"),children:n("input",{type:"search",dir:"auto",maxLength:40,value:e,onInput:d=>t(d.currentTarget.value),onKeyDown:d=>d.key==="Enter"&&d.preventDefault()})}),n(D,{error:_}),[...o.filter(({id:d})=>!c.some(u=>u.id===d)),...c].map(d=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"kept",value:d.id,checked:l(d),onChange:()=>r(l(d)?o.filter(({id:u})=>u!==d.id):[...o,d])})," ",d.display_name]},d.id)),n("small",{role:"status",children:[i?.next&&a("more_friends"),i&&!c.length&&a("no_friend_found")]})]})}var mp=[1,2,3,4,5,6],pp="2";function lc({staked:e,endless:t,rated:o}){let[r,s]=A();return n(b,{children:[!t&&n(R,{label:a("forfeit_for_leaving_to_each"),children:n("select",{name:"forfeit",value:r??(e?pp:""),onChange:i=>s(i.currentTarget.value),children:[n("option",{value:"",children:a("no_forfeit")}),mp.map(i=>n("option",{value:i,children:a("stakes_a_deal",{count:i})},i))]})}),!o&&n(b,{children:[n("label",{class:"check",children:[n("input",{type:"checkbox",name:"substitutes",defaultChecked:!0})," ",a("allow_substitutes")]}),n("details",{class:"house-rules",children:[n("summary",{children:a("house_rules_heading")}),n("div",{class:"fields pairs",children:Object.entries(Ra).map(([i,_])=>n(R,{label:a("each_pays_for_contract",{contract:i}),children:n("input",{name:i,type:"number",min:1,max:18,defaultValue:String(_),required:!0})},i))}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"signals",defaultChecked:!0})," ",a("allow_signals")]})]})]})]})}function _c(e){let t={deals:e("deals")?Number(e("deals")):null,cappotto:e("cappotto")},o=Object.fromEntries(Object.keys(Ra).map(r=>[r,Number(e(r))]));return e("rated")?t:{...t,payouts:o,signals:!!e("signals")}}function cc(e){let[t,o]=A(e.set?"mei":"mediatore"),[r,s]=A(e.book),i=x(Aa,[]).value,_=i?.find(({id:f})=>f===r),l=S.use()?.id??null,c=_?mt(_).filter(({player:f})=>f!==l):[],d=pa(),[u,h]=A({});function p({currentTarget:f}){let w=new FormData(f);h({staked:!!w.get("stake"),endless:w.get("deals")==="",rated:w.has("rated")})}async function m(f,w){let v=_?.currency??f("currency"),E=d?.get(v);if(E===void 0||!i)throw new Error(a("the_page_is_still_loading"));let C=t==="mei"?{card_set:f("card_set"),max_turns:Number(f("max_turns"))}:_c(f),O=new FormData(w).getAll("kept").map(String);if(O.length>(t==="mei"?1:3))throw new Error(a("that_is_more_players_than"));let q=f("stake")?Et(f("stake"),{currency:v,decimals:E}):0;if(_?.max_stake&&q>_.max_stake)throw new Error(a("a_stake_in_this_book",{amount:ve(_.max_stake,_)}));if(f("rated")&&(!(f("clock")||q)||t!=="mei"&&!f("deals")))throw new Error(a("rated_table_needs",{game:t}));let M={rated:!!f("rated"),game:t,options:C,forfeit:Number(f("forfeit"))||null,substitutes:!!f("substitutes"),stake:q?{amount:q,currency:v}:null,book:_?.id,name:f("name")||void 0,reserved:O.length?[l,...O]:void 0,turn_seconds:f("clock")?Number(f("clock")):void 0,visibility:f("visibility")},{id:W}=await g(y.POST("/v1/tables",{body:M}));t!=="mei"&&await ke(W,{forfeit:M.forfeit}),oe(`tables/${W}`)}return n("form",{class:"panel narrow",onSubmit:K(m),onChange:p,onKeyUp:p,children:[n(F,{children:a("new_table")}),n("div",{class:"fields",children:[n(R,{label:a("game"),children:n("select",{value:t,onChange:f=>o(f.currentTarget.value),children:[n("option",{value:"mediatore",children:"Mediatore"}),n("option",{value:"mei",children:"Mei"})]})}),n(R,{label:a("who_can_find_it"),children:n("select",{name:"visibility",children:[n("option",{value:"private",children:a("only_with_the_link")}),n("option",{value:"public",children:a("anyone")})]})}),t==="mei"?n(fp,{set:e.set}):n(hp,{}),n(R,{label:a("time_for_each_move"),children:n("select",{name:"clock",children:[n("option",{value:"",children:a("no_clock_unless_staked")}),[30,120,600,86400].map(f=>n("option",{value:f,children:Gs(f)},f))]})}),n(R,{label:a("book"),children:n("select",{value:_?.id??"",onChange:f=>s(f.currentTarget.value),children:[n("option",{value:"",children:a("no_book_unless_staked")}),i?.map(({id:f,name:w,currency:v})=>n("option",{value:f,children:[T(w)," (",qe(v),")"]},f))]})}),n(R,{label:_?a("one_stake_is_worth_in",{unit:qe(_.currency)}):a("one_stake_is_worth"),children:n("input",{name:"stake",inputMode:"decimal",placeholder:a("nothing")})}),!_&&n(fa,{}),n(R,{label:a("table_name"),children:n("input",{name:"name",dir:"auto",maxLength:80,placeholder:a("optional")})}),!_&&n(ic,{}),c.length>0&&n("fieldset",{children:[n("legend",{children:a("keep_seats_for")}),c.map(({player:f,display_name:w})=>n("label",{class:"check",children:[n("input",{type:"checkbox",name:"kept",value:f})," ",w]},f))]})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated"})," ",a("rated_with_no_house_bots")]}),t==="mediatore"&&n(lc,{...u}),n("p",{class:"soft",children:a("mazzo_keeps_accounts_and_moves")}),n("button",{type:"submit",class:"primary",children:a("create_table")})]})}var hp=()=>n(b,{children:[n(R,{label:a("deals"),children:n("input",{name:"deals",type:"number",min:1,max:500,defaultValue:"4",placeholder:a("until_someone_leaves")})}),n(R,{label:a("taking_all_nine_tricks"),children:n("select",{name:"cappotto",children:[n("option",{value:"plus_two",children:a("adds_two_stakes")}),n("option",{value:"double",children:a("doubles_the_stakes")})]})})]}),fp=({set:e})=>n(b,{children:[n(R,{label:a("card_set"),children:n("select",{name:"card_set",children:n(Ua,{chosen:e})})}),n(R,{label:a("turn_limit"),children:n("input",{name:"max_turns",type:"number",min:10,max:1e3,defaultValue:"200",required:!0})})]});function $n({kind:e,attack:t,defense:o}){return e==="mei"?`${t} ATK \xB7 ${o} DEF`:e==="buff"?`+${t||o} ${t?"ATK":"DEF"}`:""}function tn({card:e,now:t,down:o}){let r=(s,i)=>{let _=t?t[s]-(e[s]??0):0;return n("span",{children:[n("small",{children:i})," ",(t??e)[s],_>0?"\u2191":_<0?"\u2193":""," "]})};return n("span",{class:`mei-card ${e.kind} ${o?"down":""}`,children:[n(La,{id:e.id,kind:e.kind}),n("strong",{dir:"auto",children:[e.name," "]}),e.kind==="mei"?n("span",{class:"stats",children:[r("attack","ATK"),r("defense","DEF")]}):n(b,{children:[n("small",{class:"kind",children:[$n(e)||a("spell_or_trap",{kind:e.kind}),n("span",{class:"details",children:[e.continuous&&`, ${a("continuous")}`,o&&`, ${a("face_down")}`," "]})]}),e.kind!=="buff"&&n("span",{class:"text",children:e.text})]})]})}var gp={mei:"Mei",buff:a("buffs"),spell:a("spells"),trap:a("traps")};function uc({set:e,cards:t,onChange:o}){let r=i=>Object.hasOwn(t,i)?t[i]??0:0;function s(i,_){let l=Object.entries({...t,[i]:r(i)+_});o(Object.fromEntries(l.filter(([,c])=>c>0)))}return n(b,{children:Object.entries(gp).map(([i,_])=>n("section",{hidden:!e.cards.some(l=>l.kind===i),children:[n("h2",{children:_}),n("ul",{class:"catalogue",children:e.cards.filter(l=>l.kind===i).map(l=>n("li",{class:r(l.id)?"chosen":"",children:[n(tn,{card:l}),n("div",{class:"row spread",children:[n("button",{type:"button",class:"repeats","aria-label":a("one_name_fewer",{name:l.name}),disabled:!r(l.id),onClick:()=>s(l.id,-1),children:"\u2212"}),n("strong",{children:r(l.id)}),n("button",{type:"button",class:"repeats","aria-label":a("one_name_more",{name:l.name}),disabled:r(l.id)===e.max_copies,onClick:()=>s(l.id,1),children:"+"})]})]},l.id))})]},i))})}async function Ga(e,t){let{id:o}=await g(y.POST("/v1/tables",{body:{game:"mei",visibility:"private",options:{card_set:e}}}));await ke(o,{seat:1,bot:"strong"}),t&&await ke(o,{deck:t}),oe(`tables/${o}`)}var xt=(e,t)=>e.cards.find(o=>o.id===t),He=(e,t)=>T(xt(e,t)?.name);var Ys=e=>e.replace(/(?<=^|, )(line|card|row|column|cell|sheet|header|cards)\b/g,t=>a("part_of_a_file",{kind:t})).replace(/^./,t=>t.toUpperCase());function Wa({of:e}){return e?.length?n("section",{class:"notices","aria-label":a("notices"),children:n("ul",{children:e.map(({place:t,reason:o})=>n("li",{children:[n("strong",{children:[Ys(t),":"]})," ",o]},t+o))})}):null}var Zs=e=>/^(line|card) /.test(e);function Qs([e,t],o){let r=e.startsWith("cards.")&&He(o,e.slice(6)),s=Zs(e)?Ys(e):r;return`${s?`${s}: `:""}${t.join(" ")}`}function dc({set:e,deck:t,take:o}){let[r,s]=A(""),[i,_]=A(),l=ge(null);U(()=>{i&&l.current?.scrollIntoView({block:"nearest"})},[i]);async function c(){let m={body:r,bodySerializer:String,headers:{"Content-Type":"text/plain"}},f=await g(y.POST("/v1/deck-lists",{params:{query:{card_set:e.id}},...m}));if(!(Object.keys(f.cards).length&&!await o(f.cards))&&(_({...f,list:r}),!Object.keys(f.errors).length))return a("the_list_is_read")}let d=i&&!Object.keys(i.cards).length,u=Object.entries(i?.errors??{}),h=m=>!Zs(m)&&!d&&!ro(t,{...t,cards:i?.cards??{}});function p(){return i?.list!==r?a("the_list_has_changed_since"):d?a("no_card_in_that_list"):u.some(([m])=>Zs(m))?a("only_part_of_the_list"):a("every_line_is_read_but")}return n("form",{onSubmit:K(c),children:[n(R,{label:a("or_paste_a_list"),children:n("textarea",{rows:3,required:!0,placeholder:`3 Lovemei
Paper Cut x2`,onInput:m=>{s(m.currentTarget.value),kt()}})}),n("button",{type:"submit",children:a("read_the_list")}),n("div",{ref:l,role:"status",class:"findings-of-a-list",children:[u.length>0&&n("div",{class:u.every(([m])=>h(m))?"trouble outdated":"trouble",children:[n("strong",{children:p()}),u.map(m=>n("p",{class:h(m[0])?"outdated":"",children:Qs(m,e)},m[0])),!!i?.more_errors&&n("p",{children:a("and_count_more",{count:i.more_errors})})]}),n(Wa,{of:i?.notices})]})]})}var yp=5e3;function mc({setId:e,back:t}){let o=x(()=>Me(e),[e]);return o.value?n(bp,{set:o.value,back:t},o.value.id):n(ie,{error:o.error})}function vp(e){let t=`${e.id} ${e.etag}`,{value:o}=x(async()=>({key:t,decks:await Da()}),[t],yp),r=o?.decks.find(({id:i})=>i===e.id);function s(){return e.id?o?.key!==t?e.untouched?"saved":"edited":r?r.name===e.name&&ro(r,e)?"saved":e.untouched?"changed":"edited":"deleted":"new"}return{decks:o?.decks??[],original:r,state:s()}}function bp({set:e,back:t}){let o={card_set:e.id,name:a("my_deck"),cards:{},untouched:!0},r=oc(e.id)??o,{decks:s,original:i,state:_}=vp(r),[l,c]=A(0),d=T(i?.name??r.name);function u(M){en({...r,...M,untouched:!1}),kt()}async function h(M){let W=M===r&&r.id?_==="saved"||_==="changed":M?.untouched;return!M||W||!Vs(M)?!0:!!await L(a("replace_your_unsaved_deck"),a("your_changes_to_name_will",{name:T(M.name)}),a("replace_it"))}async function p(M){await h(ao(M.card_set))&&(en(M),c(l+1),M.card_set!==e.id&&oe("decks",{set:M.card_set,back:t}))}async function m(M){let W=e.decks.find(V=>V.id===M);M&&await p(W?{...o,name:Fa(W.name),cards:W.cards}:await rc(M))}async function f(M){if(!i)return await h(r)?(en(so({...r,cards:M})),!0):!1;let[W,V]=[a("start_a_new_deck"),a("change_this_deck")],G=a("list_for_a_saved_deck",{name:d,edited:_==="edited"}),k=await L(a("which_deck_is_this_list_for"),G,V,W);return k&&en({...k===V?r:o,cards:M,untouched:!1}),!!k}async function w(M){let W=await oo(M).catch(V=>{throw Z(V,"invalid_deck")?new Error(Object.entries(V.problem.errors??{}).map(G=>Qs(G,e)).join(" ")):V});if(W)return en(W),a("saved")}async function v(){if(!i||i.name===r.name||ro(i,r))return w(r);let[M,W]=[a("overwrite_it"),a("keep_both")],V=a("both_the_name",{name:d}),G=await L(a("overwrite_the_saved_deck"),V,M,W);if(G)return w(G===M?r:so(r))}async function E(){let M={label:a("name_of_the_new_deck"),maxLength:80,value:r.name===i?.name?Fa(r.name):r.name},W=a("deck_stays",{name:d}),V=await dn(a("save_as_a_new_deck"),W,a("save_it"),M);if(V!==void 0)return w(so({...r,name:V}))}async function C(){if(await L(a("delete_this_deck"),a("name_leaves_your_saved_decks",{name:d}),a("delete_it")))return await sc(r),en(so(r)),a("deleted")}let O=(M,W)=>n("button",{type:"button",onClick:()=>$(W),children:M}),q=(M,W)=>W.length>0&&n("optgroup",{label:M,children:n(qa,{of:W})});return n("div",{class:"builder",children:[n("section",{class:"panel sticky","aria-label":a("this_deck"),children:[n("div",{role:"status",children:[n("strong",{children:a("size_of_a_deck",{count:Vs(r)})})," ",n("small",{children:a("legal_deck_sizes")}),n("small",{class:"state",children:a("state_of_a_deck",{state:_,name:d})})]}),n("button",{type:"button",class:"primary",onClick:()=>$(v),children:a("save_deck")}),t&&n("a",{class:"button",href:`#/${t}`,children:a("back_from_the_builder",{page:t.split(/\W/)[0]})})]}),n("section",{class:"panel",children:[n("div",{class:"row spread",children:[n(F,{children:a("deck_builder")}),n("a",{href:"#/sets",children:a("design_cards")})]}),n("div",{class:"fields",children:[n(R,{label:a("card_set"),children:n("select",{onChange:M=>oe("decks",{set:M.currentTarget.value,back:t}),children:n(Ua,{chosen:e.id})})}),n(R,{label:a("open_a_deck"),children:n("select",{onChange:({currentTarget:M})=>$(()=>m(M.value)).then(()=>M.value=""),children:[n("option",{value:"",children:a("choose")}),q(a("my_decks"),s.filter(({card_set:M})=>M===e.id)),q(a("my_decks_of_other_sets"),s.filter(({card_set:M})=>M!==e.id)),q(a("copy_a_ready_made_deck"),e.decks)]})}),n(R,{label:a("deck_name"),children:n("input",{value:r.name,dir:"auto",maxLength:80,onInput:M=>u({name:M.currentTarget.value})})})]}),n("p",{class:"row",children:[O(a("new"),()=>p(o)),i&&O(a("save_as"),E),i&&O(a("delete"),C),_==="changed"&&O(a("open_the_newer_version"),()=>m(r.id??"")),_==="saved"&&!t&&O(a("duel_a_bot_with_it"),()=>Ga(e.id,r.id))]}),n(dc,{set:e,deck:r,take:f},l)]}),s.length>0&&n(Ot,{}),n(uc,{set:e,cards:r.cards,onChange:M=>u({cards:M})})]})}function pc(){let e=jo()?.suspension;return e?n("div",{class:"trouble alarm",role:"alert",children:[n("strong",{children:a("you_are_suspended",{reason:T(e)})}),n("div",{children:a("what_a_suspended_player_can_do")})]}):null}var hc=5e3,wp=2e4,kp=12e4,Nt=ye(void 0),Js=class extends gt{async send(t,o){let r=Nt.get(),s=await super.send(t,o).catch(i=>{throw i instanceof _e?_n(t,i):i});if(s.status===401&&Nt.get()===r&&Nt.set(void 0),s.status>=500)throw _n(t);return s}},z=new Js(".",Nt.get,{patienceMs:wp,timeoutMs:kp,lang:Ae}).raw,ja=ye(0),Xs=()=>ja.set(ja.get()+1),Oe=(e,t=[])=>x(e,[...t,ja.use()],hc),Ne=(e,t,o=[])=>Le(e,t,[...o,ja.use()],hc);function H(e){let{label:t,to:o,about:r,field:s,primary:i,routine:_}=e;async function l(){let c={label:_?a("reason_if_any"):a("reason"),maxLength:200,required:!_},d=n(b,{children:[o&&n("p",{class:"subject",children:o}),n("p",{children:r}),!_&&n("p",{class:"soft",children:a("players_read_the_reason")})]}),u=await Hr(t,d,t,s?[s,c]:[c]);if(!u)return;let[h="",p=""]=u.reverse(),f=await(e.routine?e.run(h||void 0,p):e.run(h,p)).finally(Xs);return typeof f=="string"?f:a("that_is_done")}return n("button",{type:"button",class:i?"primary":"","aria-label":o&&`${t}: ${o}`,onClick:()=>$(l),children:t})}async function En(e,t,o){Xs(),await L(a("copy_it_now"),n(b,{children:[o,n(be,{label:e,text:t})]}))}var ze=e=>`#${e.slice(0,4)}`,de=(e,t)=>`${T(Oo(t??""))} ${ze(e)}`.trim(),Fe=({id:e,name:t})=>n("a",{href:I(`operator/players/${e}`),children:de(e,t)}),zt=({id:e})=>n("a",{href:I(`operator/tables/${e}`),children:a("table_with_tag",{tag:ze(e)})}),Ha=({id:e})=>n("a",{href:I(`operator/books/${e}`),children:a("book_with_tag",{tag:ze(e)})}),ue=({when:e,urgent:t,children:o})=>e?n(b,{children:[" ",n("span",{class:t?"tag urgent":"tag",children:o})]}):null;function ae(e){let{items:t,more:o,error:r}=e.of;return n(b,{children:[n(D,{error:r}),t?.length?n("ul",{class:"list",children:t.map(e.children)}):!r&&n("p",{class:"soft",children:t?e.empty:a("loading")}),n(ee,{more:o,children:a("show_more")})]})}var io=({label:e,choices:t,value:o,set:r})=>n(R,{label:e,children:n("select",{value:o,onChange:s=>r(s.currentTarget.value),children:Object.entries(t).map(([s,i])=>n("option",{value:s,children:i},s))})});var nn=(e,t)=>g(z.PATCH("/v1/operator/players/{player}",{params:{path:{player:e}},body:t})),Cn=(e,t,o)=>g(z.PATCH("/v1/operator/applications/{application}",{params:{path:{application:e},query:{reason:o}},body:t})),Va=(e,t)=>g(z.DELETE("/v1/operator/players/{player}/storage",{params:{path:{player:e},query:{reason:t}}}));function Ka(...e){let t=o=>e.reduce((r,s)=>r+s[o],0);return a("purged",{tables:t("tables"),books:t("books"),sets:t("card_sets"),decks:t("decks")})}var fc=({token:e})=>En(a("its_key"),e,n("p",{children:a("about_a_key")})),Tp=(e,t)=>g(z.POST("/v1/operator/applications",{params:{query:{reason:e}},body:{name:t}})).then(fc);function gc(){let e=o=>g(z.GET("/v1/operator/applications",{params:{query:{cursor:o}}})),t={label:a("name"),maxLength:40,required:!0};return n("section",{class:"panel",children:[n("div",{class:"row",children:n(H,{label:a("add_an_application"),about:a("about_applications"),field:t,primary:!0,routine:!0,run:Tp})}),n(ae,{of:Ne("applications",e),empty:a("no_applications"),children:o=>n(Sp,{...o},o.id)})]})}function Sp({id:e,name:t,created_at:o,suspended:r,redirect_uris:s}){let i=de(e,t),_=l=>g(z.POST("/v1/operator/applications/{application}/token",{params:{path:{application:e},query:{reason:l}}})).then(fc);return n("li",{children:[n("strong",{children:i}),n(ue,{urgent:!0,when:r,children:a("under_suspension")}),n("small",{children:a("registered_on_time",{time:B(o)})}),s.map(l=>n("small",{children:T(l)},l)),n("div",{class:"row",children:[n(H,{label:a("replace_the_key"),to:i,about:a("about_replacing_a_key"),run:_}),r?n(H,{label:a("lift_the_suspension"),to:i,about:a("about_resuming_an_application"),run:l=>Cn(e,{suspended:!1},l)}):n(H,{label:a("suspend"),to:i,about:a("about_suspending_an_application"),run:l=>Cn(e,{suspended:!0},l)}),n(H,{label:a("set_the_redirects"),to:i,about:a("about_redirects"),field:{label:a("one_address_a_line"),maxLength:2e4,rows:3,value:s.join(`
`)},routine:!0,run:(l,c)=>Cn(e,{redirect_uris:c.match(/\S+/g)??[]},l)})]})]})}var yc=({id:e,name:t})=>`${T(t)} ${ze(e)}`;function vc(){return n("section",{class:"panel",children:n(ae,{of:Ne("books",t=>g(z.GET("/v1/books",{params:{query:{cursor:t}}}))),empty:a("none_yet"),children:t=>{let o=t.balances.find(({player:r})=>r===t.treasurer);return n("li",{children:n("a",{href:I(`operator/books/${t.id}`),children:n("span",{children:[n("strong",{children:yc(t)}),n("small",{children:[o&&`${a("treasurer_is_name",{name:de(o.player,o.name)})} \xB7 `,B(t.created_at)]})]})})},t.id)}})})}function bc({id:e}){let t=le({id:e}),{value:o,error:r}=Oe(()=>g(z.GET("/v1/books/{book}",{params:t})));if(!o)return r?n(D,{error:r}):n("p",{role:"status",children:a("loading")});let s=(i,_)=>g(z.PATCH("/v1/books/{book}",{params:{...t,query:{reason:_}},body:{treasurer:i}}));return n("section",{class:"panel",children:[n("h2",{children:yc(o)}),n("p",{class:"soft",children:[B(o.created_at)," \xB7 ",n("code",{children:e})]}),n(ae,{of:{items:mt(o),error:r},empty:a("book_has_no_members"),children:({player:i,name:_})=>n("li",{class:"row spread",children:[n("span",{children:[n(Fe,{id:i,name:_}),n(ue,{when:i===o.treasurer,children:a("treasurer")})]}),o.treasurer&&i!==o.treasurer&&n(H,{label:a("make_treasurer"),to:de(i,_),about:a("about_handing_over"),run:l=>s(i,l)})]},i)})]})}function wc(){let e=Oe(()=>g(z.GET("/v1/operator/failed-jobs"))),t=Oe(()=>g(z.GET("/v1/operator/failed-audits")));return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:a("failed_jobs")}),n(ae,{of:{items:e.value?.items,error:e.error},empty:a("nothing_has_failed"),children:o=>n($p,{...o},o.id)})]}),n("section",{class:"panel",children:[n("h2",{children:a("failed_audits")}),n(ae,{of:{items:t.value?.items,error:t.error},empty:a("nothing_has_failed"),children:o=>n(Ep,{...o},o.table)})]})]})}var kc=()=>a("it_runs_again");function $p({id:e,kind:t,subject:o,attempts:r,error:s,at:i}){let _=`${t} ${ze(o)}`,l=c=>({params:{path:{job:e},query:{reason:c}}});return n("li",{children:[n("strong",{children:t})," ",n("code",{children:o}),n("div",{children:T(s)}),n("small",{children:a("attempts_until_time",{count:r,time:B(i)})}),n("div",{class:"row",children:[n(H,{label:a("run_it_again"),to:_,about:a("about_retrying"),routine:!0,run:c=>g(z.POST("/v1/operator/failed-jobs/{job}/retry",l(c))).then(kc)}),n(H,{label:a("dismiss_the_job"),to:_,about:a("about_dismissing_a_job"),routine:!0,run:c=>g(z.DELETE("/v1/operator/failed-jobs/{job}",l(c)))})]})]})}function Ep({table:e,at:t,problems:o}){let r=a("table_with_tag",{tag:ze(e)}),s=i=>({params:{path:{table:e},query:{reason:i}}});return n("li",{children:[n("strong",{children:n(zt,{id:e})}),o.map(i=>n("div",{children:T(i.detail)},i.check)),n("small",{children:B(t)}),n("div",{class:"row",children:[n(H,{label:a("run_it_again"),to:r,about:a("about_retrying"),routine:!0,run:i=>g(z.POST("/v1/operator/failed-audits/{table}/retry",s(i))).then(kc)}),n(H,{label:a("dismiss_the_audit"),to:r,about:a("about_dismissing_an_audit"),routine:!0,run:i=>g(z.DELETE("/v1/operator/failed-audits/{table}",s(i)))})]})]})}var ei;function Sc(){let{value:e,error:t}=Oe(()=>g(z.GET("/v1/operator/health")));return ei=e??ei,{health:ei,error:t}}var Ya=({children:e})=>n("p",{class:"trouble loud",role:"alert",children:e}),$c=({health:e})=>n(b,{children:[!e.store_up&&n(Ya,{children:a("the_store_is_down")}),e.nearly_full&&n(Ya,{children:a("the_store_is_nearly_full")}),e.archive_up===!1&&n(Ya,{children:a("the_archive_is_down")}),!!e.archive_missing_tables&&n(Ya,{children:a("the_archive_lacks_tables",{count:e.archive_missing_tables})})]}),Tc=e=>`${Math.round(e)}\xA0s`;function Ec({health:e}){let{memory_bytes:t,memory_limit_bytes:o}=e;return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:a("this_server")}),n(Xr,{label:a("memory"),bytes:t,most:o}),n(Wo,{rows:[[a("memory"),Wt(t,o)],[a("the_store"),a("up_or_down",{up:e.store_up})],[a("the_archive"),a("up_or_down",{up:e.archive_up})],[a("who_can_read"),e.private?a("members_only"):a("anyone")]]}),o===null&&n("p",{class:"aside",children:a("no_memory_limit")})]}),n("section",{class:"panel",children:[n("h2",{children:a("work_that_waits")}),n(Wo,{rows:[[a("open_reports"),String(e.open_reports)],[a("failed_jobs"),String(e.failed_jobs)],[a("failed_audits"),String(e.failed_audits)],[a("oldest_waiting_job"),Tc(e.outbox_age_seconds)],[a("lag_of_the_log"),Tc(e.log_lag_seconds)]]})]})]})}async function Cp(e,t){let{url:o,path:r}=await g(z.POST("/v1/operator/invitations",{body:{note:t||void 0,reason:e}})),s=Qn(new URL(o))?new URL(`.${r}`,location.href).href:o,i=n(b,{children:[n(Ko,{text:s,label:a("a_qr_code_of_the_link")}),Qn(new URL(s))&&n("p",{class:"aside",children:a("a_link_for_this_machine_only")})]});await En(a("invite_link"),s,i)}var Ap=(e,t)=>g(z.DELETE("/v1/operator/invitations/{invitation}",{params:{path:{invitation:e},query:{reason:t}}}));function Cc(){let e=i=>g(z.GET("/v1/operator/invitations",{params:{query:{cursor:i}}})),{value:t,error:o}=Oe(()=>xe(e)),r=t?.toSorted((i,_)=>_.created_at.localeCompare(i.created_at)),s={label:a("whom_it_is_for"),maxLength:80};return n("section",{class:"panel",children:[n("div",{class:"row",children:n(H,{label:a("invite_somebody"),about:a("about_inviting"),field:s,primary:!0,routine:!0,run:Cp})}),n(ae,{of:{items:r,error:o},empty:a("no_invitations"),children:({id:i,note:_,status:l,expires_at:c,player:d,player_name:u})=>{let h=_?T(_):ze(i);return n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:h}),n("small",{children:d?J("invitation_used_by",{name:n(Fe,{id:d,name:u})}):a("state_of_an_invitation",{status:l,time:B(c)})})]}),l==="open"&&n(H,{label:a("withdraw"),to:h,about:a("about_withdrawing"),routine:!0,run:p=>Ap(i,p)})]},i)}})]})}function Ac(){return n("section",{class:"panel",children:n(ae,{of:Ne("actions",t=>g(z.GET("/v1/operator/actions",{params:{query:{cursor:t}}}))),empty:a("no_acts"),children:t=>n(Kn,{...t,children:n(xp,{...t})},t.id)})})}function xp(e){let{subject:t,subject_name:o,players:r}=e;return Vn(e)?n(zt,{id:t}):e.action==="hand_over_book"?n(Ha,{id:t}):r.includes(t)?n(Fe,{id:t,name:o}):de(t,o)}var Pp=250,ti=({of:e})=>n(b,{children:[n(ue,{urgent:!0,when:e.suspended,children:a("under_suspension")}),n(ue,{when:e.name_locked,children:a("name_locked")}),n(ue,{when:e.deleted,children:a("tag_for_a_deleted_account")}),n(ue,{when:e.application,children:a("of_an_application")})]});function xc({address:e}){let[t,o]=Pe("search",""),[r,s]=Pe("suspended",!1),i=x(()=>It(Pp).then(()=>t.trim()),[t]).value??t.trim(),_={q:i||void 0,suspended:r||void 0,address:e},c=Ne("players",d=>g(z.GET("/v1/operator/players",{params:{query:{..._,cursor:d}}})),[i,r,e]);return n("section",{class:"panel",children:[n("div",{class:"row end",children:[n(R,{label:a("name_or_id"),children:n("input",{type:"search",dir:"auto",maxLength:40,value:t,onInput:d=>o(d.currentTarget.value)})}),n("label",{class:"check",children:[n("input",{type:"checkbox",checked:r,onChange:()=>s(!r)}),a("only_under_suspension")]})]}),e&&n("p",{class:"aside",children:[a("only_from_one_address")," ",n("a",{href:I("operator/players"),children:a("show_everybody")})]}),n(ae,{of:c,empty:a("nobody_fits"),children:d=>n("li",{children:n("a",{href:I(`operator/players/${d.id}`),children:n("span",{children:[n("strong",{children:de(d.id,d.name)}),n(ti,{of:d}),n("small",{children:a("registered_on_time",{time:B(d.registered_at)})})]})})},d.id)})]})}var Rc={open:a("report_open"),resolved:a("report_resolved"),dismissed:a("report_dismissed")},Pc=10;function Rp(e){let t=e.trim().split(/\s*[\n\r\u2028\u2029]\s*/).map(o=>T(o));return[...t.slice(0,Pc-1),t.slice(Pc-1).join(" ")].join(`
`).trim()}function Mc(){let[e,t]=Pe("status","open"),o=r=>g(z.GET("/v1/operator/reports",{params:{query:{status:e,cursor:r}}}));return n("section",{class:"panel",children:[n("div",{class:"fields pairs",children:n(io,{label:a("status"),choices:Rc,value:e,set:t})}),n(ae,{of:Ne("reports",o,[e]),empty:a("no_reports"),children:r=>n(ni,{...r},r.id)})]})}function ni(e){let t=de(e.player,e.player_name),o=r=>s=>g(z.PATCH("/v1/operator/reports/{report}",{params:{path:{report:e.id}},body:{status:r,reason:s}}));return n("li",{children:[n("strong",{children:n(Fe,{id:e.player,name:e.player_name})}),n(ue,{when:e.status!=="open",children:Rc[e.status]}),n("p",{class:"aside complaint",dir:"auto",children:e.reason===null?a("erased_with_its_account"):Rp(e.reason)}),n("small",{children:[J("reported_by",{name:n(Fe,{id:e.reporter,name:e.reporter_name})})," \xB7"," ",B(e.created_at)," ",e.table&&n(b,{children:["\xB7 ",n(zt,{id:e.table})]})]}),n("div",{class:"row",children:e.status==="open"?n(b,{children:[n(H,{label:a("resolve"),to:t,about:a("about_resolving"),routine:!0,run:o("resolved")}),n(H,{label:a("dismiss_the_report"),to:t,about:a("about_dismissing_a_report"),routine:!0,run:o("dismissed")})]}):n(H,{label:a("reopen"),to:t,about:a("about_reopening"),routine:!0,run:o("open")})})]})}var Ic={playing:a("in_play"),waiting:a("waiting_for_players"),finished:a("finished")},Za=({id:e,name:t,game:o})=>`${t?`${T(t)}: `:""}${Y[o]} ${ze(e)}`,oi=({status:e,reason:t})=>e==="finished"?a("how_a_table_ended",{reason:t}):Ic[e];function Qa({player:e}){let[t,o]=Pe("status",""),[r,s]=Pe("game",""),i={player:e,status:t||void 0,game:r||void 0,limit:20},_=l=>g(z.GET("/v1/tables",{params:{query:{...i,cursor:l}}}));return n("section",{class:"panel",children:[e&&n("h2",{children:a("tables")}),n("div",{class:"fields pairs",children:[n(io,{label:a("status"),choices:{"":a("any"),...Ic},value:t,set:o}),n(io,{label:a("game"),choices:{"":a("any"),...Y},value:r,set:s})]}),n(ae,{of:Ne("tables",_,[t,r]),empty:a("no_table_fits"),children:l=>n("li",{children:n("a",{href:I(`operator/tables/${l.id}`),children:[n("span",{children:[n("strong",{children:Za(l)}),n("small",{children:xs(l)})]}),n("span",{class:"tag",children:oi(l)})]})},l.id)})]})}var ai=(e,t)=>({params:{path:{player:e},query:{reason:t}}});function Lc({id:e}){let t=()=>g(z.GET("/v1/operator/players/{player}",{params:{path:{player:e}}})),{value:o,error:r}=Oe(t);if(!o)return r?n(D,{error:r}):n("p",{role:"status",children:a("loading")});let s=de(e,o.name);return n("div",{class:"columns",children:[n("div",{children:[n("section",{class:"panel",children:[n("h2",{children:[s,n(ti,{of:o})]}),n("p",{class:"soft",children:[a("registered_on_time",{time:B(o.registered_at)})," ",n("code",{children:e})]}),o.address&&n("p",{children:n("a",{href:I("operator/players",{address:o.address}),children:a("others_from_this_address")})}),n(D,{error:r}),!o.deleted&&n(Mp,{player:o})]}),n("section",{class:"panel",children:[n("h2",{children:a("reports")}),n(ae,{of:{items:o.reports},empty:a("no_reports"),children:i=>n(ni,{...i},i.id)})]}),n("section",{class:"panel",children:[n("h2",{children:a("log")}),n(ae,{of:{items:o.history},empty:a("no_acts"),children:i=>n(Kn,{...i,children:[Vn(i)&&n(zt,{id:i.subject}),i.action==="hand_over_book"&&n(Ha,{id:i.subject})]},i.id)})]})]}),n("div",{children:[n("section",{class:"panel",children:[n("h2",{children:a("storage")}),n(es,{of:o.storage}),n(H,{label:a("purge"),to:s,about:a("about_purging"),run:i=>Va(e,i).then(Ka)})]}),!o.deleted&&n(Ip,{player:o}),n(Qa,{player:e})]})]})}function Mp({player:{id:e,name:t,suspended:o,name_locked:r}}){let s=de(e,t);return n("div",{class:"row",children:[o?n(H,{label:a("lift_the_suspension"),to:s,about:a("about_lifting"),run:i=>nn(e,{suspended:!1,reason:i})}):n(H,{label:a("suspend"),to:s,about:a("about_suspending"),run:i=>nn(e,{suspended:!0,reason:i})}),n(H,{label:a("erase_the_name"),to:s,about:a("about_erasing_a_name"),run:i=>g(z.DELETE("/v1/operator/players/{player}/name",ai(e,i)))}),r?n(H,{label:a("unlock_the_name"),to:s,about:a("about_unlocking_a_name"),run:i=>nn(e,{name_locked:!1,reason:i})}):n(H,{label:a("lock_the_name"),to:s,about:a("about_locking_a_name"),run:i=>nn(e,{name_locked:!0,reason:i})})]})}function Ip({player:{id:e,name:t}}){let o=de(e,t),r=()=>g(z.GET("/v1/operator/players/{player}/tokens",{params:{path:{player:e}}})),{value:s,error:i}=Oe(r),_=(c,d)=>g(z.DELETE("/v1/operator/players/{player}/tokens/{token}",{params:{path:{player:e,token:c},query:{reason:d}}}));async function l(c){let{token:d}=await g(z.POST("/v1/operator/players/{player}/token",ai(e,c)));await En(a("the_new_token"),d,n("p",{children:a("how_to_use_an_issued_token")}))}return n("section",{class:"panel",children:[n("h2",{children:a("devices_and_tokens")}),n(ae,{of:{items:s?.items,error:i},empty:a("none_yet"),children:c=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:Be(c)}),n("small",{children:c.last_used_at?a("last_used_on_time",{time:B(c.last_used_at)}):a("not_used_yet")})]}),n(H,{label:a("end_the_token"),to:Be(c),about:a("whatever_uses_name_is_signed_out",{name:Be(c)}),run:d=>_(c.id,d)})]},c.id)}),n("div",{class:"row",children:[n(H,{label:a("issue_a_token"),to:o,about:a("about_issuing_a_token"),run:l}),n(H,{label:a("end_all_tokens"),to:o,about:a("about_ending_all_tokens"),run:c=>g(z.DELETE("/v1/operator/players/{player}/tokens",ai(e,c)))})]})]})}var Oc=5,Lp=({id:e,isApplication:t},o)=>t?Cn(e,{suspended:!0},o):nn(e,{suspended:!0,reason:o}).catch(X("not_found"));async function Nc(e,t){let o=s=>i=>{throw new Error(a("stopped_at_name",{name:s.name,why:i.message}))};for(let s=0;s<e.length;s+=Oc)jr(a("suspending_done_of_count",{done:s,count:e.length})),await Promise.all(e.slice(s,s+Oc).map(i=>Lp(i,t).catch(o(i))));let r=[];for(let s of e)jr(a("purging_done_of_count",{done:r.length,count:e.length})),r.push(await Va(s.id,t).catch(o(s)));return Ka(...r)}function zc(){let t=Ne("storage",c=>g(z.GET("/v1/operator/storage",{params:{query:{cursor:c}}}))),[o,r]=Pe("chosen",[]),s=c=>o.some(d=>d.id===c),i=c=>r(s(c.id)?o.filter(({id:d})=>d!==c.id):[...o,c]);async function _(c){let u=(await xe(h=>g(z.GET("/v1/operator/players",{params:{query:{address:c,cursor:h}}})))).filter(({id:h})=>!s(h));r([...o,...u.map(({id:h,name:p})=>({id:h,name:de(h,p)}))])}async function l(c){let d=await Nc(o,c);return r([]),d}return n("section",{class:"panel",children:[n("p",{class:"soft",children:a("about_the_storage_list")}),n(ae,{of:t,empty:a("nothing_is_stored"),children:({owner:c,name:d,is_application:u,suspended:h,address:p,...m})=>n("li",{class:"row spread",children:[n("div",{class:"check",children:[n("input",{type:"checkbox","aria-label":a("select_name",{name:de(c,d)}),checked:s(c),onChange:()=>i({id:c,name:de(c,d),isApplication:u})}),n("span",{children:[n("strong",{children:u?de(c,d):n(Fe,{id:c,name:d})}),n(ue,{when:u,children:a("an_application")}),n(ue,{urgent:!0,when:h,children:a("under_suspension")}),n("div",{children:Wt(m.bytes,m.quota)}),n("small",{children:a("parts_of_storage",{tables:Ze(m.tables),books:Ze(m.books),sets:Ze(m.card_sets),today:Ze(m.today)})})]})]}),p&&n("button",{type:"button",onClick:()=>$(()=>_(p)),children:a("select_all_from_address",{address:ze(p)})})]},c)}),o.length>0&&n("div",{class:"row selection",children:[n("strong",{role:"status",children:a("count_selected",{count:o.length})}),n(H,{label:a("suspend_and_purge"),about:n(b,{children:[a("about_suspending_and_purging",{count:o.length})," ",n("span",{class:"subject",children:o.map(({name:c})=>c).join(", ")})]}),primary:!0,run:l}),n("button",{type:"button",onClick:()=>r([]),children:a("select_none")})]})]})}var Op=30,Np=200;async function zp(e){let t={table:e},o=await g(z.GET("/v1/tables/{table}",{params:{path:t}})).catch(l=>{throw Z(l,"not_found")?new Error(a("table_is_gone")):l}),r={after:Math.max(0,o.version-Op),text:!0},[{events:s},i,_]=await Promise.all([g(z.GET("/v1/tables/{table}/events",{params:{path:t,query:r}})),r.after?g(z.GET("/v1/tables/{table}/events",{params:{path:t,query:{after:0,limit:Np}}})):void 0,o.rated?g(z.GET("/v1/tables/{table}/ratings",{params:{path:t}})):void 0]);return{table:o,events:s,ratings:_,entropy:Fp([...i?.events??[],...s])}}var Fp=e=>new Map(e.flatMap(t=>t.type==="player_seated"&&/[^0-9a-f]/.test(t.data.entropy)?[[t.data.player,t.data.entropy]]:[]));function Fc({id:e}){let{value:t,error:o}=Oe(()=>zp(e));if(!t)return o?n(D,{error:o}):n("p",{role:"status",children:a("loading")});let{table:r,events:s,ratings:i,entropy:_}=t,l=[...r.replaced,...r.seats,...r.invited].flatMap(d=>d??[]),c=s.findLast(d=>d.type==="table_finished");return n("div",{class:"columns",children:[n("section",{class:"panel",children:[n("h2",{children:Za(r)}),n("p",{children:[n("span",{class:"tag",children:oi({status:r.status,reason:c?.data.reason})}),n(ue,{when:r.rated,children:a("rated")}),n(ue,{urgent:!0,when:r.hidden,children:a("hidden")})," ",r.stake&&n(Re,{...r.stake})]}),n("p",{class:"soft",children:[B(r.created_at)," \xB7 ",n("code",{children:e})]}),i?.taken_out&&n("p",{class:"aside",children:a("taken_out_of_the_ratings")}),n("ul",{class:"list",children:[l.map(({player:d,name:u,display_name:h},p)=>n("li",{children:[n("span",{children:d.startsWith("bot-")?h:n(Fe,{id:d,name:u})}),n(ue,{when:d===r.creator,children:a("created_it")}),n(ue,{when:r.invited.some(m=>m.player===d),children:a("has_an_invitation")}),_.has(d)&&n("small",{children:a("entropy_given",{text:T(_.get(d))})})]},`${d} ${p}`)),r.creator!=="matchmaker"&&!l.some(({player:d})=>d===r.creator)&&n("li",{children:[n("span",{children:n(Fe,{id:r.creator,name:r.invited[0]?.invited_by})}),n(ue,{when:!0,children:a("created_it")})]})]}),n(D,{error:o}),n(Dp,{table:r,counted:!!i?.ratings.length})]}),n("section",{class:"panel",children:[n("h2",{children:a("latest_moves")}),n(ae,{of:{items:s.filter(({text:d})=>d).toReversed()},empty:a("none_yet"),children:({version:d,text:u})=>n("li",{children:u},d)})]})]})}function Dp({table:e,counted:t}){let[o,r]=[Za(e),{table:e.id}],s=l=>({params:{path:r},body:{reason:l}}),i=l=>({params:{path:r,query:{reason:l}}}),_=l=>c=>g(z.PATCH("/v1/operator/tables/{table}",{params:{path:r},body:{hidden:l,reason:c}}));return n("div",{class:"row",children:[e.status!=="finished"&&n(H,{label:a("close_the_table"),to:o,about:a("about_closing_a_table"),run:l=>g(z.POST("/v1/operator/tables/{table}/close",s(l)))}),e.status==="playing"&&e.round>0&&n(H,{label:a("void_the_round"),to:o,about:a("about_voiding"),run:l=>g(z.POST("/v1/operator/tables/{table}/void",s(l)))}),e.hidden?n(H,{label:a("show_the_table"),to:o,about:a("about_showing"),run:_(!1)}):n(H,{label:a("hide_the_table"),to:o,about:a("about_hiding"),run:_(!0)}),t&&n(H,{label:a("take_out_of_the_ratings"),to:o,about:a("about_taking_out"),run:l=>g(z.DELETE("/v1/operator/tables/{table}/ratings",i(l)))}),e.name&&n(H,{label:a("erase_the_tables_name"),to:o,about:a("about_erasing_a_tables_name"),run:l=>g(z.DELETE("/v1/operator/tables/{table}/name",i(l)))})]})}var ri={health:a("health"),players:a("players"),reports:a("reports"),tables:a("tables"),books:a("books"),invitations:a("invitations"),applications:a("applications"),storage:a("storage"),failures:a("failures"),log:a("log")};async function qp(e){let t=new Error(a("not_the_operators_token"));if(/[^ -~]/.test(e("token")))throw t;let o={Authorization:`Bearer ${e("token")}`};await g(z.GET("/v1/operator/health",{headers:o})).catch(r=>{throw Z(r,"unauthenticated","forbidden")?t:r}),Nt.set(e("token"))}function Dc(e){return Nt.use()?n(Up,{...e,tab:Object.hasOwn(ri,e.tab)?e.tab:"health"}):n("section",{class:"panel narrow",children:[n(F,{children:a("operators_console")}),n("p",{children:a("about_the_operators_token")}),n("form",{class:"row end",onSubmit:K(qp),children:[n(R,{label:a("operators_token"),children:n("input",{name:"token",type:"password",required:!0,autocomplete:"off"})}),n("button",{type:"submit",class:"primary",children:a("open_the_console")})]})]})}function Up({tab:e,item:t,query:o}){let{health:r,error:s}=Sc(),i={reports:r?.open_reports,failures:(r?.failed_jobs??0)+(r?.failed_audits??0)};return n("div",{class:"console typed",children:[n("div",{class:"bar",children:[n(F,{tab:`${ri[e]} \xB7 ${a("operators_console")}`,children:a("operators_console")}),n("span",{class:"gap"}),n("button",{type:"button",class:"quiet",onClick:()=>Nt.set(void 0),children:a("lock_the_console")})]}),r&&n($c,{health:r}),n("nav",{class:"tabs","aria-label":a("operators_console"),children:Object.entries(ri).map(([_,l])=>n("a",{href:I(`operator/${_}`),"aria-current":_===e&&"page",children:[l,n(ue,{urgent:!0,when:i[_],children:String(i[_])})]},_))}),e==="health"&&(s?n(D,{error:s}):r&&n(Ec,{health:r})),e==="players"&&(t?n(Lc,{id:t}):n(xc,{address:o.get("address")??void 0})),e==="reports"&&n(Mc,{}),e==="tables"&&(t?n(Fc,{id:t}):n(Qa,{})),e==="books"&&(t?n(bc,{id:t}):n(vc,{})),e==="invitations"&&n(Cc,{}),e==="applications"&&n(gc,{}),e==="storage"&&n(zc,{}),e==="failures"&&n(wc,{}),e==="log"&&n(Ac,{})]})}var Ja=({games:e,provisional:t})=>a("rated_games",{games:e,provisional:t}),An=({rating:e,provisional:t})=>n("strong",{class:"rating",children:[e,t&&n("abbr",{title:a("provisional"),children:"?"})]});var qc=e=>e?{}:{provisional:"false"};function Uc({game:e}){let t=S.use(),o=Bo().query.get("provisional")!=="false",r=l=>g(y.GET("/v1/leaderboards/{game}",{params:{path:{game:e},query:{cursor:l,limit:50,provisional:o}}})),{items:s,more:i,error:_}=Le("leaders",r,[e,o]);return n("div",{class:"narrow",children:[n(F,{children:a("leaderboards")}),n("nav",{class:"tabs","aria-label":a("games"),children:Object.entries(Y).map(([l,c])=>n("a",{href:I(`leaders/${l}`,qc(o)),"aria-current":l===e?"page":void 0,children:c},l))}),n("section",{class:"panel",children:[n("label",{class:"check",children:[n("input",{type:"checkbox",checked:o,onChange:()=>oe(`leaders/${e}`,qc(!o))}),a("show_provisional_ratings")]}),n("p",{class:"soft",children:a("a_rating_is_provisional")}),n(D,{error:_}),s?.length===0&&n("p",{class:"soft",children:o?a("nobody_has_finished_a_rated",{game:Y[e]}):a("nobody_has_an_established_rating",{game:Y[e]})}),n("ol",{class:"list",children:s?.map((l,c)=>n("li",{children:n("a",{href:I(`players/${l.player}`),children:[n("span",{children:[n("strong",{children:[c+1,". ",l.display_name]})," ",l.player===t?.id&&n("span",{class:"tag gold",children:a("you")}),n("small",{children:Ja(l)})]}),n(An,{...l})]})},l.player))}),n("div",{class:"row",children:[n(ee,{more:i,children:a("show_more_players")}),n("a",{class:"button primary",href:"#/find",children:a("find_players")}),t&&n("a",{class:"button",href:I(`players/${t.id}`),children:a("my_profile")})]})]})]})}var[lo,si,Bp,Gp]=[42,250,10,100];function Bc({player:e}){let t=()=>g(y.GET("/v1/players/{player}/ratings",{params:{path:{player:e}}})),{value:o,error:r}=x(t,[e]),s=Je({player:e,status:"finished",limit:10});return o?n("section",{class:"panel narrow",children:[n(F,{children:T(o.name)}),!o.ratings.length&&n("p",{class:"soft",children:a("no_rated_game_yet")}),o.ratings.map(i=>n(Wp,{player:e,rating:i},i.game)),n("h2",{children:a("recent_games")}),n(dt,{tables:s.items,empty:a("none_that_you_can_see")}),n("div",{class:"row",children:[n(ee,{more:s.more,children:a("show_more_games")}),n("a",{class:"button",href:I(`leaders/${o.ratings[0]?.game??""}`),children:a("leaderboards")}),n(Qr,{player:e,name:T(o.name)})]})]}):n(ie,{error:r})}function Wp({player:e,rating:t}){let o={path:{player:e,game:t.game},query:{limit:100}},r=x(()=>g(y.GET("/v1/players/{player}/ratings/{game}",{params:o})),[e]).value,s=r?.items.filter(({undoing:i})=>i).length;return n(b,{children:[n("h2",{children:Y[t.game]}),n("p",{children:J("rating_from_games",{rating:n(An,{...t}),games:Ja(t)})}),r&&n(jp,{changes:r.items.toReversed()}),!!s&&n("p",{class:"soft",children:a("games_taken_out_of_a_rating",{count:s})})]})}function jp({changes:e}){let[t,o]=[e[0],e.at(-1)];if(!t||!o)return null;let r=t.rating-t.change,s=[r,...e.map(({rating:u})=>u)],[i,_]=[Math.min(...s)-20,Math.max(...s)+20],l=u=>lo+si*u/e.length,c=u=>Bp+Gp*(_-u)/(_-i),d=a("the_rating_went_from_start",{start:r,rating:o.rating,change:st(o.change)});return n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":d,children:[[i,_].map(u=>n("g",{children:[n("path",{d:`M${lo} ${c(u)}h${si}`,stroke:"#d9cdb4"}),n("text",{x:lo-5,y:c(u)+4,"text-anchor":"end","font-size":"11",children:u})]},u)),n("polyline",{points:s.map((u,h)=>`${l(h)},${c(u)}`).join(" "),fill:"none",stroke:"#1d4f9c","stroke-width":"2"}),n("text",{x:lo,y:"126","font-size":"11",children:Gt(t.at)}),n("text",{x:lo+si,y:"126","text-anchor":"end","font-size":"11",children:Gt(o.at)})]})}var Hp=2e4,ii=ye(null);function Gc(e){async function t(){let o=performance.now(),{now:r}=await g(y.GET("/v1/time")),s=performance.now(),[i,_]=[Date.parse(r)-s,Date.parse(r)-o];ii.set(Math.min(Math.max(ii.get()??i,i),_))}x(async()=>e&&t(),[e],Hp)}function _o(e){let t=ii.use(),[,o]=A(0);return U(()=>{let r=e?setInterval(()=>o(performance.now()),500):0;return()=>clearInterval(r)},[e]),e&&t!==null?Date.parse(e)-performance.now()-t:void 0}function xn({deadline:e}){let t=_o(e);if(t===void 0)return null;let o=Math.max(0,Math.floor(t/1e3)),r=o>=3600?a("hours_left",{hours:Math.floor(o/3600)}):`${Math.floor(o/60)}:${String(o%60).padStart(2,"0")}`;return n("span",{role:"timer",class:o<=10?"tag urgent":"tag",children:r})}var Ee=(e,t)=>e.seats[t??-1]?.display_name??a("free_seat"),Xa=(e,t)=>[...new Set([...e.replaced.filter(o=>o.seat===t).map(o=>o.display_name),Ee(e,t)])].join(" / "),er=e=>e.open_seats.length?a("waiting_for_a_substitute"):a("waiting_for_names",{names:je(e.to_act.map(t=>e.seats[t]))}),Pn=({turn_seconds:e,substitutes:t})=>e?t?a("ready_warning_with_substitutes"):a("ready_warning"):"";function tr(e){let{table:t,seat:o,live:r,children:s}=e,i=t.to_act.includes(o);return n("div",{class:i?"player to-act":"player",children:[n("strong",{children:[i&&n("span",{"aria-hidden":"true",children:"\u25B8"}),n(zo,{of:Ee(t,o)})]}),n("span",{class:"tags",children:[t.seats[o]?.left&&n("span",{class:"tag",children:a("absent")}),t.pause_asked_by.includes(o)&&!t.paused&&n("span",{class:"tag gold",children:a("tag_for_a_pause")}),s,r&&i&&t.deadline&&n(xn,{deadline:t.deadline})]})]})}var nr=({urgent:e,children:t})=>n("p",{class:e?"prompt urgent":"prompt",role:"status",tabIndex:-1,children:t}),or=({table:e})=>[...e.seats,...e.invited].map(t=>t?.application&&n("p",{class:"via",children:a("name_plays_through_application_which",{name:t.display_name,application:T(t.application)})},t.player));var Vp=20,Kp=1e3,ar=({of:e})=>n(b,{children:[...e.entries()].map(([t,o])=>n("td",{children:st(o)},t))});function Yp(e,t){let o=e.score.rounds,r=o[0]??{round:1,version:0},[s,i]=A(!1),[_,l]=A([]),c=s&&(_.at(-1)?.version??0)<r.version,{error:d}=x(async()=>{if(!c)return;let h={...Ve(e.id,t),query:{limit:Kp}},p=await g(y.GET("/v1/tables/{table}/score",{params:h,fetch:wt}));"rounds"in p&&l(p.rounds)},[c]),u=!s&&o.length===Vp&&r.round>1?()=>i(!0):void 0;return{deals:[..._.filter(({version:h})=>h<r.version),...o],more:u,error:d}}function rr({table:e,invite:t}){let{totals:o,forfeit:r}=e.score,{deals:s,more:i,error:_}=Yp(e,t),l=e.options.deals,c=(p=1/0)=>[...o.keys()].map(m=>e.replaced.find(f=>f.seat===m&&f.last_round>=p)?.display_name??Ee(e,m)),d=p=>n("tr",{class:"line-up",children:[n("th",{scope:"col",children:a("deal")}),[...c(p).entries()].map(([m,f])=>n("th",{scope:"col",children:n(zo,{of:f})},m))]}),u=ut({...e.score,...e}),h=e.replaced.length>0;return n("section",{class:"panel",children:[n("h2",{children:a("score_heading",{count:l??0})}),n(ee,{more:i,children:a("show_earlier_deals")}),n(D,{error:_}),n(Ye,{label:a("the_score_sheet"),children:n("table",{class:"figures sheet",children:[n("thead",{children:d(s[0]?.round)}),n("tbody",{children:[s.map(({round:p,contract:m,stakes:f},w)=>n(b,{children:[w>0&&String(c(p))!==String(c(s[w-1]?.round))&&d(p),n("tr",{children:[n("th",{scope:"row",children:n("a",{href:I(`replays/${e.id}`,{round:p}),children:[e.score.deals-s.length+w+1," ",n("small",{children:m})]})}),n(ar,{of:f})]})]},p)),r&&!h&&n("tr",{children:[n("th",{scope:"row",children:a("forfeit")}),n(ar,{of:r.stakes})]})]}),n("tfoot",{hidden:h,children:n("tr",{children:[n("th",{scope:"row",children:a("total")}),n(ar,{of:o})]})})]})}),h&&n("table",{class:"figures by-player",children:[n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:a("name")}),r&&n("th",{scope:"col",children:a("forfeit")}),n("th",{scope:"col",children:a("total")})]})}),n("tbody",{children:u.map(({player:p,display_name:m,total:f})=>n("tr",{children:[n("th",{scope:"row",children:m}),n(ar,{of:r?[r.by_player[p]??0,f]:[f]})]},p))})]})]})}var li=150,Wc=50;async function Zp({id:e,invite:t,seats:o},r){let s=await Promise.all((o??[void 0]).map(i=>Oa(e,t,{after:r,limit:li+Wc,seat:i})));return(s[0]?.events??[]).map((i,_)=>"data"in i&&"seat"in i.data&&s[i.data.seat]?.events[_]||i)}function sr(e,t,o=[]){let r=ht(()=>new Map,[e.history,String(e.seats)]),[s,i]=A(li);for(let d of o)r.set(d.version,d);let _=Array.from({length:Math.min(s,t)},(d,u)=>t-u).reverse(),{error:l}=x(async()=>{for(let d of _)if(!r.has(d)){for(let u of await Zp(e,d-1-(d-1)%Wc))r.set(u.version,u);if(!r.has(d))return}},[r,t,s]);return{events:_.flatMap(d=>r.get(d)??[]),error:l,more:t>s?()=>i(s+li):void 0}}var ir=(e,...t)=>t.flatMap(o=>e.findLast(r=>r.type===o)?.text??[]).join(" ");var Qp=/^(player_seated|hand_dealt|hand_drawn|cards_drawn|turn_.*|response_.*|buff_activated)$/,Jp=/^(life_changed|card_buried|mei_bounced|battle_fought|attack_negated)$/,Xp=(e,t)=>e.findLast(({cause:o})=>t!==null&&o?.seat===t)?.cause?.by==="clock";function lr(e,t){let o=[],r=!0;for(let{type:s,text:i,cause:_}of e.toReversed()){let l=Jp.test(s)||_?.by==="clock",c=s==="attack_declared"&&o.length;if(i&&!c&&(l||r&&!Qp.test(s))&&o.unshift(i),r&&=!(_&&o.length),!r&&_&&(t===null||_.seat===t))break}return o.join(" ")}function _r({table:e,events:t,live:o,children:r}){let s=o&&e.status==="playing";return n("div",{class:s?"banner live":"banner",children:[n(Ye,{label:a("the_last_move"),children:n("p",{children:[r," ",s&&Xp(t,e.you)&&n("b",{children:a("my_time_ran_out")})]})}),s&&n(Vr,{})]})}var eh=(e,t)=>e.slice(0,t).some(({type:o})=>o==="seat_opened"),cr=({events:e,more:t,error:o,linkTo:r,children:s})=>n("section",{class:"panel log",children:[n("div",{class:"row spread",children:[n("h2",{children:a("moves")}),s]}),n(D,{error:o}),n(Ye,{label:a("the_moves_so_far"),children:n("div",{role:"log",children:e.map(({version:i,type:_,text:l},c)=>l&&(_!=="player_seated"||eh(e,c))&&n("p",{children:r?n("a",{href:r(i),children:l}):l},i))})}),n(ee,{more:t,children:a("show_earlier_moves")})]});function jc({calls:e,move:t}){let[o,r]=A(e[0]?.card.charAt(1));async function s(i){let _=n("div",{class:"called",children:n(et,{card:i.card})});await L(a("call_this_card",{card:Xe(i.card)}),_,a("call_it"))&&t(i)}return n("div",{class:"choices calls",children:[n("div",{children:Object.entries(qs).map(([i,_])=>n("button",{type:"button",class:i===o?"primary":"quiet","aria-pressed":i===o,onClick:()=>r(i),children:_},i))}),n("div",{class:"cards",children:e.filter(({card:i})=>i.charAt(1)===o).map(i=>n("button",{type:"button",onClick:()=>s(i),children:n(et,{card:i.card})},i.card))})]})}var Hc=4,Vc=a("high_to_low"),Kc=({field:e})=>e.trick[0]?.card.charAt(1),_i=e=>a("name_of_a_suit",{suit:e});function ur(e){let{field:t,hand:o}=e,r=Kc(e);if(!e.legal_moves.length)return er(e);switch(t.phase){case"cut":return a("cut_the_deck_before_the_deal");case"bid":return a("bid_if_you_can_take");case"call":return t.contract==="chiamo"?a("call_a_partner"):a("call_a_card");case"discard":{let s=Hc-(o?.monte?.length??0);return t.contract==="chiamo"&&t.alone&&s===Hc?a("discard_alone",{count:s}):a("discard",{count:s})}case"give":return a("give_name_one_card",{name:Ee(e,t.giver)});case"play":return r?o?.cards.some(s=>s.endsWith(r))?a("follow_suit",{suit:_i(r),order:Vc}):a("you_have_no_suit_so",{suit:_i(r)}):a("you_lead",{order:Vc});default:return`${a("ready_for_a_deal",{round:e.round})} ${Pn(e)}`}}function Yc(e,t,o){let r=Kc(e);return e.legal_moves.length?e.field.phase!=="play"?a("no_card_is_played_yet",{prompt:ur(e)}):r?a("the_card_cannot_be_played",{card:Xe(t),suit:_i(r)}):a("a_signal_must_be_true",{signal:o&&Ct[o].means,card:Xe(t)}):a("not_your_turn",{prompt:ur(e)})}function Zc({table:e,move:t}){let o=e.legal_moves,[r,s]=A(),[i,_]=A(),l=[...new Set(o.flatMap(p=>p.type==="play"&&p.signal?[p.signal]:[]))],c=p=>o.find(m=>"card"in m&&m.card===p&&(m.type!=="play"||(m.signal??void 0)===r)),d=t&&e.status==="playing",u=o.length>0&&["discard","give"].includes(e.field.phase),h=i&&c(i);return n(b,{children:[d&&n(nr,{urgent:o.length>0,children:i&&!c(i)?Yc(e,i,r):ur(e)}),d&&o.length>0&&!u&&e.field.phase!=="play"&&n(th,{table:e,move:t}),u&&n("div",{class:"choices",children:n("button",{type:"button",class:h?"primary":"quiet",disabled:!h,onClick:()=>h&&t?.(h),children:h?a("part_with_a_card",{phase:e.field.phase,card:Xe(i)}):a("pick_a_card_in_your_hand")})}),l.length>0&&n("div",{class:"choices",children:n("select",{"aria-label":a("signal_with_your_lead"),onChange:p=>s(p.currentTarget.value||void 0),children:[n("option",{value:"",children:a("no_signal_to_the_others_optional")}),l.map(p=>n("option",{value:p,children:[Ct[p].name,": ",Ct[p].means]},p))]})}),n("fieldset",{class:o.some(p=>"card"in p&&p.type!=="call")?"hand choosing":"hand",children:[n("legend",{class:"unseen",children:a("hand")}),e.hand?.cards.map(p=>{let m=c(p);return n("button",{type:"button",disabled:!d,"aria-disabled":!m,"aria-pressed":u?p===i:void 0,onClick:()=>m&&!u?t?.(m):_(p),children:n(et,{card:p})},p)})]})]})}function th({table:e,move:t}){let o=e.legal_moves,[r,s]=A(Math.floor(o.length/2)),i=o[r];if(i?.type==="cut")return n("div",{class:"choices",children:[n("input",{type:"range","aria-label":a("where_to_cut"),"aria-valuetext":a("size_of_a_deck",{count:i.at}),max:o.length-1,value:r,onInput:l=>s(l.currentTarget.valueAsNumber)}),n("button",{type:"button",class:"primary",onClick:()=>t(i),children:a("cut_at_at",{at:i.at})})]});let _=o.filter(l=>l.type==="call");return _.length?n(jc,{calls:_,move:t}):n("div",{class:e.field.phase==="bid"?"choices bids":"choices",children:o.map(l=>l.type==="bid"?n("button",{type:"button",class:"bid",onClick:()=>t(l),children:[n("span",{children:l.contract})," ",n("small",{children:a("wins_or_loses_pays",{pays:Ma(l.contract,e.options)})})," ",n("small",{children:Pa[l.contract].means})]},l.contract):n("button",{type:"button",class:"primary",onClick:()=>t(l),children:l.type==="pass"?a("pass"):a("ready")},l.type))})}var nh=["south","east","north","west"];function Qc({table:e,events:t,open:o,move:r}){let{field:s,hand:i}=e,_=p=>nh[(p-(e.you??0)+4)%4],l=s.tricks.at(-1),[c,d]=s.trick.length?[s.trick,null]:[l?.cards??[],l?.winner],u=e.score.rounds.at(-1)?.round===e.round,h=(o??[e]).map(p=>p.hand?.monte).find(p=>p?.length);return n("section",{class:`board mediatore ${e.legal_moves.length?`to-${s.phase}`:""}`,"aria-label":a("the_card_table"),children:[n("div",{class:"felt",children:[[0,1,2,3].map(p=>n("div",{class:`seat ${_(p)}`,children:[n(tr,{table:e,seat:p,live:!!r,children:n(oh,{table:e,seat:p})}),p!==e.you&&n(ah,{count:s.hand_sizes[p]??0,cards:o?.[p]?.hand?.cards})]},p)),n("div",{class:"middle",children:[c.map(({seat:p,card:m,signal:f})=>n("figure",{class:`played ${_(p)} ${p===d?"takes":""}`,children:[n(et,{card:m}),n("figcaption",{children:[n("span",{class:"unseen",children:[Ee(e,p)," "]}),p===d?n("span",{class:"tag urgent",children:a("takes_it")}):f&&n("span",{class:"tag",children:Ct[f].name})]})]},m)),!c.length&&s.shown_monte&&n(wn,{cards:s.shown_monte,label:a("the_monte_shown")}),!c.length&&!s.shown_monte&&n("div",{class:"pile",children:[n("span",{class:"back"}),s.hand_sizes.some(Boolean)?a("monte"):a("deck")]})]})]}),n(_r,{table:e,events:t,live:!!r,children:u?n("strong",{children:ir(t,"deal_scored","round_settled")}):lr(t,e.you)}),n(Zc,{table:e,move:r},e.decision),n("div",{class:"asides",children:[s.called&&n(wn,{cards:[s.called],label:a("called",{card:Xe(s.called)})}),!s.tricks.length&&i?.taken&&!s.shown_monte&&n(wn,{cards:i.taken,label:a("from_the_monte")}),h&&n(wn,{cards:h,label:a("in_the_monte")}),l&&s.trick.length>0&&n(wn,{cards:l.cards.map(({card:p})=>p),label:a("last_trick",{name:Ee(e,l.winner)})})]})]})}function oh({table:e,seat:t}){let{field:o,score:r}=e,s=o.phase==="bid"?o.bids.findLast(i=>i.seat===t):null;return n(b,{children:[o.dealer===t&&o.phase!=="play"&&n("span",{class:"tag",children:a("dealer")}),s&&n("span",{class:s.contract?"tag gold":"tag",children:s.contract??a("pass")}),o.bidder===t&&n("span",{class:"tag gold",children:o.contract}),o.partner===t&&n("span",{class:"tag gold",children:a("partner")}),o.giver===t&&n("span",{class:"tag",children:a("giver")}),o.tricks.length>0&&n("span",{class:"tag",children:[X_(r.thirds[t]??0)," ",a("points_in_short")]})]})}var ah=({count:e,cards:t})=>t?n("div",{class:"held open",children:t.map(o=>n(et,{card:o},o))}):n("div",{class:"held",role:"img","aria-label":a("size_of_a_deck",{count:e}),children:[...Array(e).keys()].map(o=>n("span",{class:"back"},o))});function Jc(e,t){let o=e.you??0,r=e.field.sides,s=(l,c,d)=>({at:`${l} ${c} ${d}`,target:He(t,r[l]?.[c][d]?.card)||a("the_face_down_card")});function i(l,c,d){if(d==null)return{verb:l};if(typeof d=="string")return{verb:l,target:He(t,d)};let u=xt(t,c)?.effects?.find(({side:h,zone:p})=>h??p);return{verb:l,...s(u?.side==="own"?o:1-o,u?.zone??"mei",d)}}function _(l){switch(l.type){case"summon":return{from:`hand ${l.card}`,verb:a("summon"),at:`${o} mei ${l.slot}`};case"buff":return{from:`hand ${l.card}`,verb:a("play_a_buff",{face:l.face}),...s(o,"mei",l.slot)};case"set":return{from:`hand ${l.card}`,verb:a("set_face_down"),at:`${o} spell ${l.slot}`};case"cast":return{from:`hand ${l.card}`,...i(a("cast"),l.card,l.target)};case"activate":{let c=r[o]?.spell[l.slot]?.card;return{from:`${o} spell ${l.slot}`,...i(a("activate"),c,l.target)}}case"attack":{let c=`${o} mei ${l.slot}`;return l.target===null?{from:c,verb:a("attack_directly")}:{from:c,verb:a("attack"),...s(1-o,"mei",l.target)}}case"throw":return{verb:a("shape",{shape:l.shape})};default:return{verb:{end_turn:a("end_turn"),pass:a("let_the_battle_happen"),ready:a("ready")}[l.type]}}}return e.legal_moves.map(l=>({move:l,..._(l)}))}function Xc(e){let t=({at:o,target:r})=>r&&(o??r);return e.filter((o,r)=>e.findIndex(s=>t(s)===t(o))===r)}var eu=2,rh=2;function tu(e,t){let{phase:o,attack:r,sides:s,summoned:i,spells_played:_,turn:l}=e.field,c=(...h)=>e.legal_moves.some(({type:p})=>h.includes(p));if(!e.legal_moves.length)return er(e);if(o==="ready")return`${a("ready_for_the_duel")} ${Pn(e)}`;if(o==="throw")return a("throw_first");if(r){let[h,p]=[s[r.seat]?.mei[r.slot],s[1-r.seat]?.mei[r.target??-1]],m={attacker:He(t,h?.card),attack:h?.attack},f=p?a("attack_on_my_mei",{...m,target:He(t,p.card),defense:p.defense}):a("attack_on_me",m),w=c("activate")?a("pick_a_marked_face_down"):a("no_face_down_card");return`${f} ${w}`}if(!c("end_turn"))return a("summon_first");let d=eu-_,u=[!i&&c("summon")&&a("may_summon"),c("buff")&&a("play_buffs"),c("cast","set")&&a("may_play_spells",{count:d}),c("activate")&&a("use_a_set_card"),c("attack")&&a("attack_with_a_mei")].filter(h=>typeof h=="string");return u.length?a("turn_with_moves",{turn:l,moves:Mt(u)}):a("turn_without_moves",{turn:l})}function nu(e,t,o,r,s,i){let[_,l]=[$n(t),$n({...t,...o})],c=a("changed_figures",{figures:l,printed:_}),d=l!==_?c:t.kind!=="mei"&&t.text||`${l}.`,u=h=>i.some(({move:p})=>p.type===h);return u("attack")?`${d} ${a("about_attacking")}`:u("buff")?`${d} ${a("it_goes_under_a_mei")}`:u("set")?`${d} ${a("about_setting",{castable:u("cast")})}`:i.length||!s||e.status!=="playing"?d:`${d} ${sh(e,t,r)}`}function sh(e,{kind:t},o){let{phase:r,turn:s,summoned:i,spells_played:_,buffs_played:l,sides:c}=e.field,d=c[e.you??0];return!e.legal_moves.length||!["main","response"].includes(r)?a("it_is_not_your_turn"):o==="buff"?a("it_is_used_by_itself"):o==="spell"?a("it_has_nothing_to_act"):r==="response"?a("only_a_face_down_spell"):o==="mei"?a("nobody_attacks_in_their_first_turn"):t==="mei"?i?a("you_have_summoned"):a("your_three_mei_slots_are_full"):t!=="buff"?_<eu?a("both_your_spell_slots_are_full"):a("you_have_played_two_spells"):s<=rh&&l?a("your_first_turn_allows_only"):d?.mei.some(Boolean)?a("each_of_your_mei"):a("it_needs_a_mei")}var ou=(e,t)=>t.isTarget(e)?"target":t.isSource(e)?"source":"";function ci({table:e,seat:t,far:o,set:r,picking:s,live:i}){let _=e.field.sides[t],{attack:l}=e.field,c=e.score.life[t]??0;if(!_)return null;let d=u=>[..._[u].entries()].map(([h,p])=>{let m=`${t} ${u} ${h}`,f=xt(r,p?.card),w=u==="mei"&&l&&h===(t===l.seat?l.slot:l.target);return n("button",{type:"button",class:`slot ${u}${h} ${ou(m,s)} ${w?"fighting":""}`,disabled:!f&&!s.isTarget(m),"aria-pressed":s.picked===m,onClick:()=>s.pick(m),children:[n("span",{class:p?"unseen":"empty",children:[a("name_of_a_slot",{zone:u,number:h+1})," "]}),f&&n(tn,{card:f,now:u==="mei"?_.mei[h]??void 0:void 0,down:p?.face==="down"}),p&&!f&&n("span",{class:"back",role:"img","aria-label":a("a_face_down_card")})]},m)});return n("section",{class:o?"half far":"half","aria-label":a("side_of_the_field",{far:!!o,name:Ee(e,t)}),children:[n("div",{class:"vitals",children:[n(tr,{table:e,seat:t,live:i,children:[n("span",{class:"tag",children:a("cards_in_hand",{hand_size:_.hand_size})}),n("span",{class:"tag",children:a("cards_in_deck",{deck_size:_.deck_size})})]}),n("div",{class:"life",children:[n("strong",{children:[c," ",n("small",{children:a("life")})]}),n("progress",{value:c,max:Math.max(2e3,c),"aria-hidden":"true"})]}),n(un,{label:a("cards_in_graveyard",{length:_.graveyard.length}),title:a("graveyard_of",{name:Ee(e,t)}),children:n("ul",{children:[..._.graveyard.entries()].map(([u,h])=>{let p=xt(r,h);return n("li",{children:[n("strong",{children:He(r,h)})," ",p&&(p.text||$n(p))]},u)})})})]}),n("div",{class:"slots",children:["mei","buff","spell"].map(d)})]})}function ui({cards:e,set:t,picking:o,label:r}){return n("fieldset",{class:"mei-hand",children:[n("legend",{class:"unseen",children:r}),[...e.entries()].map(([s,i])=>{let[_,l]=[xt(t,i),`hand ${i}`],c=o.picked===l;return n("button",{type:"button",class:ou(l,o),"aria-pressed":c,onClick:()=>o.pick(l),children:_&&n(tn,{card:_})},s)})]})}function au({table:e,events:t,set:o,open:r,move:s}){let[i,_]=A(),l=i?.version===e.version?i:void 0,{field:c,version:d}=e,u=e.you??0,h=Jc(e,o),p=h.filter(({from:G,verb:k})=>G===l?.spot&&(l?.verb??k)===k),m=[...new Set(p.map(({verb:G})=>G))],f=m.length===1?p:[],w={picked:l?.spot,isSource:G=>h.some(({from:k})=>k===G),isTarget:G=>f.some(({at:k})=>k===G),pick(G){let k=f.find(({at:P})=>P===G);k?s?.(k.move):_(G===l?.spot?void 0:{spot:G,version:d})}},v=G=>r?.[G]??e,[E,C="",O]=l?.spot.split(" ")??[],q=v(Number(E)).field.sides[Number(E)]?.[C][Number(O)],M=xt(o,E==="hand"?C:q?.card),W=!!s&&(E==="hand"||Number(E)===e.you),V=r?.[1-u]?.hand;return n("section",{class:"board mei","aria-label":a("the_duel"),children:[V&&n(ui,{cards:V.cards,set:o,picking:w,label:a("hand_of",{name:Ee(e,1-u)})}),n(ci,{table:v(1-u),seat:1-u,far:!0,set:o,picking:w,live:!!s}),n(_r,{table:e,events:t,live:!!s,children:lr(t,e.you)}),n(ci,{table:v(u),seat:u,set:o,picking:w,live:!!s}),n("div",{class:c.phase==="response"&&h.length?"decide alarm":"decide",children:[n(nr,{urgent:h.length>0,children:M?`${He(o,M.id)}: ${nu(e,M,C==="mei"?q:void 0,E==="hand"?E:C,W,p)}`:s&&e.status==="playing"&&tu(e,o)}),n("div",{class:"choices",children:[s&&m.map(G=>n(ih,{choices:Xc(p.filter(k=>k.verb===G)),move:s,aim:l&&m.length>1?()=>_({...l,verb:G}):void 0},G)),l&&h.length>0&&n("button",{type:"button",class:"quiet",onClick:()=>_(void 0),children:a("back")})]})]}),e.hand&&n(ui,{cards:e.hand.cards,set:o,picking:w,label:a("hand")})]})}function ih({choices:e,move:t,aim:o}){let[r]=e;return e.length===1||o?n("button",{type:"button",class:"primary",onClick:e.length===1?()=>t(r.move):o,children:n("span",{children:[r.verb,e.length>1?"\u2026":!o&&r.target&&`: ${r.target}`]})}):r.at?n("strong",{class:"prompt urgent",children:a("pick_a_target",{verb:r.verb})}):n("form",{class:"row spread",onSubmit:s=>{s.preventDefault(),t((e[Number(new FormData(s.currentTarget).get("target"))]??r).move)},children:[n("button",{type:"submit",class:"primary",children:r.verb}),n("select",{name:"target","aria-label":a("a_card_in_your_graveyard"),children:[...e.entries()].map(([s,{target:i}])=>n("option",{value:s,children:i},s))})]})}function dr(e){let t=e?.game==="mei"?e.options.card_set:void 0,{value:o,error:r}=x(async()=>t?Me(t):void 0,[t]);return{value:o,error:r,ready:!t||!!o}}function mr({table:e,set:t,open:o,...r}){return e.game==="mediatore"?n(Qc,{table:e,open:o,...r}):t?n(au,{table:e,set:t,open:o,...r}):null}var mi={Relaxed:1.6,Normal:1,Quick:.25},pr=ne("mazzo.pace","Normal"),lh=60,_h=4e3,ch={trick_won:1400,battle_fought:2200,throws_shown:1200,monte_shown:1500,spell_cast:1200,spell_activated:1200,deal_thrown_in:2500,deal_scored:5e3,pause_asked:0,pause_withdrawn:0,player_ready:0,player_seated:0},pi=e=>mi[pr.get()]*Math.max(0,...e.map(({type:t,cause:o})=>o?.by==="clock"?_h:ch[t]??(o?600:0))),di=class{constructor(t,o,r){this.id=t;this.invite=o;this.show=r}id;invite;show;shown;newest;wake=()=>{};hurried=!1;get heard(){return(this.newest??this.shown)?.table.version??0}async start(){this.shown={table:await no(this.id,this.invite),events:[]},this.show(this.shown)}async follow(t,o){let r={after:this.heard,invite:this.invite,text:!0,signal:t,onConnection:o};for await(let s of Lt.follow(this.id,r))s.table.version>this.heard&&(this.newest=Bn(s)),this.wake()}hurryTo(t){this.hurried||=t>(this.shown?.table.version??0),this.wake()}async run(t){t.addEventListener("abort",()=>this.wake());for(let o=0;this.shown&&!t.aborted;){let r=this.shown.table.version,s=this.hurried||document.hidden?0:o-Date.now();if(!this.newest||this.heard<=r||s>0){await new Promise(d=>{this.wake=d,s>0&&setTimeout(d,s)});continue}let{events:i}=this.newest,_=i[0]?.version===r+1&&i.filter(({cause:d})=>d).length===1,l=this.heard-r>lh||document.hidden?void 0:1,c=_?this.newest:await Oa(this.id,this.invite,{after:r,limit:l}).catch(uh);c&&(this.hurried=!1,o=Date.now()+pi(c.events),this.shown=c,this.show(c))}}};async function uh(e){if(e instanceof bt)throw e;return await It(1e3),null}function ru(e,t){let[o,r]=A(),[s,i]=A(!0),[_,l]=A(),[c,d]=A(0),u=ge(null);return U(()=>{let h=new AbortController,p=new di(e,t,m=>h.signal.aborted||r(m));return u.current=p,p.start().then(()=>Promise.all([p.run(h.signal),p.follow(h.signal,i).catch(No)])).catch(m=>{h.signal.aborted||(Z(m,"unknown_version")?d(f=>f+1):l(m))}),()=>h.abort()},[e,t,c]),{shown:o,online:s,error:_,restarts:c,hurryTo:h=>u.current?.hurryTo(h)}}var su=[{stroke:"#b3261e"},{stroke:"#1d4f9c","stroke-dasharray":"7 3"},{stroke:"#256b2d","stroke-dasharray":"2 3"},{stroke:"#8a5a00","stroke-dasharray":"9 3 2 3"}],[hi,iu,lu,_u]=[42,250,10,110];function dh(e,t){let o=_=>t.find(l=>l.type==="life_changed"&&l.data.seat===_),r=(_,l=o(_))=>l?.type==="life_changed"?l.data.life-l.data.change:e.game==="mei"?e.score.life[_]??0:0,s=e.seats.map((_,l)=>r(l)),i=[{version:1,figures:s}];for(let _ of t){if(_.type==="life_changed")s=s.with(_.data.seat,_.data.life);else if((_.type==="round_settled"||_.type==="forfeit_settled")&&e.game!=="mei")s=s.map((l,c)=>l+(_.data.stakes[c]??0));else continue;i.push({version:_.version,figures:s})}return[...i,{version:t.length,figures:s}]}function cu({table:e,events:t,at:o}){let r=ht(()=>dh(e,t),[e,t]),s=r.flatMap(({figures:h})=>h),[i,_]=[Math.min(0,...s),Math.max(1,...s)],l=h=>hi+iu*h/t.length,c=h=>lu+_u*(_-h)/(_-i),d=e.game==="mei"?a("life_points"):a("stakes"),u=r.findLast(({version:h})=>h<=o)?.figures??[];return n("section",{class:"panel",children:[n("h2",{children:d}),n("svg",{class:"chart",viewBox:"0 0 300 130",role:"img","aria-label":a("title_over_the_game",{title:d}),children:[[...new Set([i,0,_])].map(h=>n("g",{children:[n("path",{d:`M${hi} ${c(h)}h${iu}`,stroke:"#d9cdb4"}),n("text",{x:hi-5,y:c(h)+4,"text-anchor":"end","font-size":"11",children:h})]},h)),n("path",{d:`M${l(o)} ${lu-6}v${_u+12}`,stroke:"#2b2118"}),[...e.seats.keys()].map(h=>n("polyline",{points:r.map(({version:p,figures:m})=>`${l(p)},${c(m[h]??0)}`).join(" "),fill:"none","stroke-width":"2",...su[h]},h))]}),n("ul",{class:"legend",children:[...e.seats.keys()].map(h=>n("li",{children:[n("svg",{width:"26",height:"8","aria-hidden":"true",children:n("path",{d:"M0 4h26","stroke-width":"2.500",...su[h]})})," ",Xa(e,h),": ",u[h]]},h))})]})}function uu(e){let{id:t,invite:o}=e,{value:r,error:s}=x(async()=>{let i=await g(y.GET("/v1/tables/{table}/export",{params:Ve(t,o),fetch:wt}));return{table:await no(t,o),exported:i}},[t,o]);return r?.table.round===0?n(ie,{error:new Error(a("no_card_was_dealt"))}):r?n(mh,{...e,...r}):n(ie,{error:s})}function mh({id:e,invite:t,query:o,table:r,exported:s}){let i=s.events,_=ht(()=>{let N=i.flatMap(({version:he},co)=>i[co+1]?.cause||!i[co+1]?[he]:[]),se=i.find(({type:he})=>he==="round_started")?.version??i.length;return N.filter(he=>he>=se)},[i]),l=N=>Math.max(0,_.findIndex(se=>se>=Math.min(N,i.length))),c=ht(()=>i.filter(N=>N.type==="round_started"),[i]),d=ht(()=>i.flatMap(({type:N,version:se})=>N==="deal_scored"&&c.findLast(he=>he.version<se)?.data.round||[]),[i]),u=N=>c.find(({data:se})=>se.round===Number(N))?.version,h=()=>l(u(o.get("round"))??Number(o.get("at"))),p=()=>[...r.seats.keys()].map(String).find(N=>N===o.get("seat"))??"all",[m,f]=A(h),[w,v]=A(p),[E,C]=A(!1);U(()=>{f(h()),v(p())},[o]);let O=_[m]??i.length,q=N=>[`replays/${e}`,{at:N,seat:w}],M=dr(r),W=ph(O),V=w==="all"?[...r.seats.keys()]:[Number(w)],{value:G,error:k}=x(()=>Promise.all(V.map(N=>no(e,t,{at:W,seat:N}))),[W,w]),P=G?.[G.length>1?r.you??0:0],j=sr({id:e,invite:t,seats:V},P?.version??0);if(U(()=>{if(P?.version!==O||(it(...q(O)),!E))return;if(m===_.length-1)return C(!1);let N=setTimeout(()=>f(m+1),Math.max(250,pi(i.slice(_[m-1]??O,O))));return()=>clearTimeout(N)},[E,P,O]),!P||!M.ready)return n(ie,{error:k??M.error});let re=(N,se,he)=>n("button",{type:"button",class:"repeats","aria-label":N,onClick:()=>f(Math.max(0,Math.min(he,_.length-1))),children:se});return n("div",{class:"table-page replay","data-version":P.version,children:[n("div",{class:"bar",children:[n(Fo,{}),n("div",{class:"heading",children:[n(F,{children:a("game_replay",{game:Y[r.game]})}),P.game==="mediatore"&&n("small",{children:Ia(P)})]})]}),n("section",{class:"panel controls","aria-label":a("replay_controls"),children:[n("div",{class:"row",children:[re(a("first_move"),"|\u2039",0),re(a("previous_move"),"\u2039",m-1),n("button",{type:"button",class:"primary",onClick:()=>C(!E),children:E?a("pause"):a("play")}),re(a("next_move"),"\u203A",m+1),re(a("last_move"),"\u203A|",_.length)]}),n(R,{label:a("move_step_of_length",{step:m,length:_.length-1}),children:n("input",{type:"range",max:_.length-1,value:m,onInput:N=>f(N.currentTarget.valueAsNumber)})}),c.length>1&&n(R,{label:a("round"),children:n("select",{value:c.findLast(({version:N})=>N<=O)?.data.round,onChange:N=>f(l(u(N.currentTarget.value)??0)),children:c.map(({data:N})=>n("option",{value:N.round,children:d.includes(N.round)?a("round_and_deal",{round:N.round,deal:d.indexOf(N.round)+1}):a("round_without_a_deal",{round:N.round})},N.round))})}),n(R,{label:a("seen_by"),children:n("select",{value:w,onChange:N=>v(N.currentTarget.value),children:[n("option",{value:"all",children:a("all_hands")}),[...r.seats.keys()].map(N=>n("option",{value:N,children:Xa(r,N)},N))]})})]}),n(D,{error:k}),n("div",{class:"table-layout",children:[n("div",{children:[n(mr,{table:{...P,legal_moves:[]},events:j.events,set:M.value,open:G&&G.length>1?G:void 0}),n(D_,{table:r,exported:s,invite:t})]}),n("div",{class:"side",children:[n(cu,{table:r,events:i,at:P.version}),P.game==="mediatore"&&n(rr,{table:P,invite:t}),n(cr,{...j,linkTo:N=>I(...q(N))}),n("section",{class:"panel","aria-label":a("share"),children:[n(be,{label:a("link_to_this_move"),text:lt(`replays/${e}`,{at:O,seat:w,invite:r.invite??t})}),r.visibility==="private"&&n("p",{class:"soft",children:r.invite??t?a("link_with_an_invite"):a("link_without_an_invite")})]})]})]})]})}function ph(e){let[t,o]=A(e);return U(()=>{let r=setTimeout(()=>o(e),60);return()=>clearTimeout(r)},[e]),t}function du({query:e}){let[t,o]=[e.get("game")==="mei"?"mei":"mediatore",e.get("rated")==="true"],r=(p,m)=>location.replace(I("find",{game:p,rated:String(m)})),s=x(()=>Me("starter"),[]).value,{pools:i,mine:_,error:l,reload:c}=kn(),d=p=>i?.filter(m=>m.game===p);async function u(p){await Se(p);let m=p("pool")?JSON.parse(p("pool")):{game:t,rated:!!p("rated")};location.assign(await la(m,p("deck")||void 0))}async function h(p){let m=await Kt(p);m&&oe(`tables/${m}`),c()}return n("form",{class:"panel narrow",onSubmit:K(u),children:[n(F,{children:a("find_players")}),_?.map(p=>n("p",{class:"notices",children:[a("you_are_looking",{game:Y[p.game]})," ",n("button",{type:"button",onClick:()=>$(()=>h(p.id)),children:a("stop_that_search")})]},p.id)),n("div",{class:"fields",children:[n($e,{}),n(R,{label:a("game"),children:n("select",{value:t,onChange:p=>r(p.currentTarget.value,o),children:Object.entries(Y).map(([p,m])=>n("option",{value:p,children:a("game_with_seekers",{title:m,count:Tn(d(p))})},p))})}),t==="mei"&&s&&n(Ba,{set:s})]}),n("label",{class:"check",children:[n("input",{type:"checkbox",name:"rated",defaultChecked:o,onChange:p=>r(t,p.currentTarget.checked)})," ",a("rated_the")]}),n("p",{class:"soft",children:a("terms_of_a_seek",{game:t})}),n("p",{children:n("button",{type:"submit",class:"primary",disabled:t==="mei"&&!s,children:a("find_a_game")})}),n("h2",{children:a("waiting_now")}),n(D,{error:l}),d(t)?.length===0&&n("p",{class:"soft",children:a("nobody_else_is_waiting_for_game",{game:Y[t]})}),n("ul",{class:"list",children:d(t)?.map(p=>n("li",{class:"row spread",children:[n("span",{children:[n("strong",{children:a("count_waiting",{count:p.waiting})}),n("small",{children:Xt(p)})]}),n("button",{type:"submit",name:"pool",value:JSON.stringify(Jt(p)),"aria-label":a("join_with_terms",{terms:Xt(p)}),children:a("join")})]},JSON.stringify(Jt(p))))})]})}var fi=ne("mazzo.sound",!1),hr=ne("mazzo.notifications",!1);function mu(){let e=new AudioContext,[t,o]=[new OscillatorNode(e,{frequency:880}),new GainNode(e,{gain:.2})];o.gain.exponentialRampToValueAtTime(.001,.4),t.connect(o).connect(e.destination),t.start(),setTimeout(()=>e.close(),1e3)}function hh(e){try{let t=new Notification(e,{icon:"static/icon.svg"});return t.onclick=()=>focus(),t}catch{}}function fr(e,t){U(()=>{if(!e||document.hasFocus())return;fi.get()&&mu();let o=hr.get()?hh(t):void 0;return()=>o?.close()},[e])}function Rn(){let[e,t]=[fi.use(),hr.use()];function o(){fi.set(!e),e||mu()}async function r(){let s=t||await Notification.requestPermission()==="granted";if(hr.set(s&&!t),!s)throw new Error(a("this_browser_blocks_notifications_from_mazzo"))}return n("fieldset",{class:"alerts",children:[n("legend",{children:a("if_it_is_my_turn")}),n("label",{class:"check",children:[n("input",{type:"checkbox",checked:e,onChange:o})," ",a("play_a_sound")]}),"Notification"in window&&n("label",{class:"check",children:[n("input",{type:"checkbox",checked:t,onChange:({currentTarget:s})=>$(r).then(()=>s.checked=hr.get())})," ",a("show_a_notification")]})]})}var fh=15e3,gr=ne("mazzo.interrupted-seek","",{storage:"sessionStorage"}),gi=(e,t)=>$(async()=>{let o=await Kt(e);o?location.replace(I(`tables/${o}`)):await t()}),pu=(e,t)=>gi(e.id,async()=>location.replace(await la(Jt(e),t)));function gh(e,t){let[o,r]=A({});return U(()=>{let s=new AbortController,[i,_]=[!0,0];async function l(){for(;i&&!s.signal.aborted;)try{let u=await y_(e,_);if(s.signal.aborted)return;if([i,_]=[u.status==="waiting"&&gr.get()!==e,5],u.table)return location.replace(I(`tables/${u.table}`));gr.get()===e&&await pu(u,t).then(()=>gr.set("")),r({seek:u})}catch(u){if(!(u instanceof _e))return r({error:u});r(({seek:h})=>({seek:h,offline:!0})),_=0,await It(1e3)}}async function c(){s.abort(),i&&!navigator.onLine&&Do(a("seek_not_cancelled",{seconds:Jn}));let u=i&&await Kt(e).catch(()=>{});u&&location.assign(I(`tables/${u}`))}function d(){i&&gr.set(e),addEventListener("pageshow",()=>location.reload()),c()}return addEventListener("pagehide",d,{signal:s.signal}),addEventListener("offline",()=>r(({seek:u})=>({seek:u,offline:!0})),{signal:s.signal}),l(),()=>{c()}},[e]),o}function hu({id:e,deck:t}){let{seek:o,error:r,offline:s}=gh(e,t),{pools:i}=kn(),[_,l]=A(!1);if(U(()=>{let w=setTimeout(()=>l(!0),fh);return()=>clearTimeout(w)},[]),!o)return n(ie,{error:r});let{game:c,status:d}=o,u=c==="mei"?2:4,h=Math.min(u-1,1+Tn(i?.filter(w=>Bs(w,o)))),p=d!=="waiting"?a("the_search_has_ended"):s?a("no_connection"):a("looking_for_players");function m(){return d==="expired"?a("this_page_lost_touch"):d!=="waiting"?a("it_was_cancelled"):s?a("offline_while_seeking",{seconds:Jn}):a("seekers_waiting",{count:h,seats:u})}let f=()=>location.replace(I("find",{game:c,rated:String(o.rated)}));return n("section",{class:"panel narrow",children:[n(F,{children:p}),n("p",{children:[n("strong",{children:[Y[c],"."]})," ",Xt(o),"."]}),n("p",{role:"status",children:m()}),_&&d==="waiting"&&!s&&n("p",{children:a("it_is_quiet_just_now")}),n("div",{class:"row",children:[d!=="waiting"&&n("button",{type:"button",class:"primary",onClick:()=>pu(o,t),children:a("look_again")}),_&&!s&&n("button",{type:"button",class:d==="waiting"?"primary":"",onClick:()=>gi(e,()=>Na(c,t)),children:a("play_bots_instead")}),n("button",{type:"button",onClick:()=>gi(e,f),children:d==="waiting"?a("cancel"):a("change_the_search")})]}),d==="waiting"&&n(Rn,{})]})}var yi=({of:e,children:t})=>n("ul",{class:"catalogue",children:[t,e.map(o=>n("li",{children:n(tn,{card:o})},o.id))]});function yh(e){let t=new Map;for(let[o,r]of Object.entries(e)){let[s,i="",..._]=o.split("."),l=s==="cards"?i:"",c=(l?_:[s,i,..._]).findLast(h=>/^[a-z]/.test(h??"")),d=["body","header","do","cards",void 0].includes(c)||o.startsWith("row ")?"":` (${c})`,u=r.map(h=>/`\.$/.test(h)?h:h+d);t.set(l,[...t.get(l)??[],...u])}return t}function fu({file:e,sheet:t,children:o}){let r=yh(t.errors),s=Object.values(t.errors).flat().length+(t.more_errors??0),i=_=>_?.map(l=>n("p",{children:l},l));return n(b,{children:[n("section",{class:"panel",children:[n(F,{children:T(t.name||e)}),n("p",{role:"status",children:[s?a("faults_in_a_sheet",{file:T(e),count:s,more:!!t.more_errors}):a("sheet_without_faults",{count:t.cards.length,notes:!!t.notices?.length})," ",a("nothing_is_saved_yet")]}),r.has("")&&n("div",{class:"trouble",children:i(r.get(""))}),n(Wa,{of:t.notices}),o]}),n(yi,{of:t.cards,children:[...r].map(([_,l])=>_&&n("li",{class:"trouble faulty",children:[n("strong",{children:_}),i(l)]},_))})]})}function gu({id:e}){let{value:t,error:o}=x(()=>Me(e),[e]);return t?n(b,{children:[n("section",{class:"panel",children:[n(F,{children:T(t.name)}),n("form",{class:"row end",onSubmit:K(r=>Se(r).then(()=>Ga(t.id))),children:[n("a",{class:"button primary",href:I("decks",{set:t.id}),children:a("build_a_deck")}),n("a",{class:"button",href:I("new",{set:t.id}),children:a("duel_a_friend")}),t.decks.length>0&&n(b,{children:[n($e,{}),n("button",{type:"submit",children:a("duel_a_bot")})]}),n("button",{type:"button",onClick:()=>$(()=>De(`v1/card-sets/${t.id}?format=xlsx`)),children:a("download")})]}),n(be,{label:a("link_to_share"),text:lt(`sets/${t.id}`)})]}),n(yi,{of:t.cards})]}):n(ie,{error:o})}var vh={"name, kind":a("every_card_has_both"),"attack, defense":a("for_a_mei"),"effect1, effect2, effect3":a("for_a_spell_or_trap"),continuous:a("yes_for_a_spell"),"deck rush: Its name":a("a_ready_made_deck")},bh={"damage 200, heal 200, draw 1":a("life_points_and_cards"),"modify own 200 0":a("a_meis_attack_and_defense"),"destroy mei":a("an_opposing_card"),"bounce opponent":a("a_mei_goes_back"),"revive, recover":a("from_your_graveyard_a_mei"),"negate attack":a("ends_the_attack_on_you"),"aura own 100 0":a("changes_every_mei_of_that_side"),"upkeep heal 50":a("as_each_of_your_turns_starts")},yu=({of:e})=>n("dl",{children:Object.entries(e).map(([t,o])=>n(b,{children:[n("dt",{children:t}),n("dd",{children:o})]},t))}),vi=()=>n(un,{label:a("how_to_write_a_card"),children:[n("h3",{children:a("columns")}),n(yu,{of:vh}),n("p",{children:a("rows_above_the_header")}),n("h3",{children:a("effects")}),n(yu,{of:bh})]});var wh=2**20;async function kh(e){if(e.size>wh)throw new Error(a("that_file_is_over_1_mb"));let t=await e.arrayBuffer(),o={params:{query:{name:[...e.name.replace(/\.\w+$/,"")].slice(0,80).join("")||a("untitled")}},headers:{"Content-Type":/\.json$/i.test(e.name)?"application/json":"text/csv"},body:{},bodySerializer:()=>t},r=await g(y.POST("/v1/card-sheets",o)).catch(s=>{if(!Z(s,"invalid_request","malformed_request"))throw s;let i=[s.problem.reason==="body_not_text"?a("file_not_text",{why:s.problem.values?.why}):s.problem.detail];return{id:null,name:"",cards:[],errors:s.problem.errors??{body:i}}});return{file:e.name,request:o,sheet:r}}function bu(){let[e,t]=A(),{value:o,error:r,reload:s}=x(()=>Promise.all([Me("starter"),Ks()]),[]),i=o?.[1].filter(({id:u})=>u!==o[0].id);function _({currentTarget:u}){let h=u.files?.[0];h&&$(()=>kh(h).then(t)).then(()=>u.value="")}async function l(){let{id:u}=await g(y.POST("/v1/card-sets",e?.request));return oe(`sets/${u}`),a("the_set_is_saved")}async function c({id:u,name:h}){let p=a("name_leaves_your_list",{name:T(h)});if(await L(a("remove_this_set"),p,a("remove_it")))return await g(y.DELETE("/v1/card-sets/{card_set}",{params:{path:{card_set:u}}})),s(),a("removed")}let d=(u,h)=>n("button",{type:"button",onClick:()=>$(()=>De(`v1/card-sets/${u}?format=xlsx`)),children:h});return n(b,{children:[n("div",{class:"columns",hidden:!!e,children:[n("section",{class:"panel",children:[n(F,{children:a("design_a_card_set")}),n("p",{children:a("write_one_card_on_each")}),n("div",{class:"row",children:[d("template",a("download_a_template")),d("starter",a("download_the_starter_set"))]}),n(vu,{label:a("your_sheet"),choose:_}),n(vi,{})]}),n("section",{class:"panel",children:[n("h2",{children:a("my_sets")}),n(D,{error:r}),i?.length===0&&n("p",{class:"soft",children:a("none_yet")}),n("ul",{class:"list",children:i?.map(u=>n("li",{class:"row spread",children:[n("a",{href:I(`sets/${u.id}`),children:[T(u.name)," ",n("small",{class:"set-id",children:u.id.slice(0,6)})]}),n("button",{type:"button","aria-label":a("remove_name",{name:u.name}),onClick:()=>$(()=>c(u)),children:a("remove")})]},u.id))})]})]}),e&&n(fu,{...e,children:[n(vu,{label:a("choose_it_again_or_another"),choose:_}),n("div",{class:"row",children:[e.sheet.id&&n("button",{type:"button",class:"primary",onClick:()=>$(l),children:a("save_this_set")}),n("button",{type:"button",onClick:()=>t(void 0),children:a("cancel")}),n(vi,{})]})]})]})}var vu=({label:e,choose:t})=>n("div",{class:"row end",children:n(R,{label:e,children:n("input",{type:"file",accept:".xlsx,.ods,.csv,.tsv,.txt,.json",onChange:t})})});var Th=2e4;function Sh(e){if(e.game!=="mediatore"||!e.round)return 0;let t=!["ready","cut","bid"].includes(e.field.phase);return(e.options.deals??0)-e.score.deals-Number(t)}function wu({table:e}){let t=e.seats.filter((s,i)=>i!==e.you&&(e.substitutes||!s?.left)).length,o=(e.forfeit??0)*Sh(e)*t,r=n("strong",{children:n(Ws,{table:e,count:o})});return n(b,{children:[n("p",{children:e.substitutes?a("leaving_with_substitutes"):a("it_ends_the_game_for_everybody")}),o>0&&n("p",{children:e.substitutes?J("forfeit_unless_replaced",{amount:r}):e.field.phase==="bid"?J("you_pay_a_forfeit",{amount:r}):J("you_pay_a_forfeit_of_amount",{amount:r})}),e.forfeit&&e.round>0&&n("p",{children:a("leaver_cannot_win",{substitutes:e.substitutes})})]})}function ku({table:e}){let t=e.legal_moves.some(({type:i})=>i==="ready"),o=_o(t?e.deadline:null),r=o!==void 0&&o<Math.min(Th,500*(e.turn_seconds??0)),s=a("last_call");return fr(r?e.decision:null,s),U(()=>{if(r)return Do(s),kt},[r]),null}function Tu({table:e,invite:t}){let o=e.you!==null,r=S.use()?.id,s=!o&&[...e.seats,...e.replaced].some(c=>c?.player===r),i=e.invite??t;async function _(c){await Se(c),await ke(e.id,{forfeit:e.forfeit},t)}let l=je(e.open_seats.map(c=>e.seats[c]));return n("section",{class:"panel offer",children:[n("h2",{children:a("a_seat_is_open")}),n("p",{children:J("waiting_for_a_substitute_until",{names:l,time:n(xn,{deadline:e.deadline??""})})}),o&&e.forfeit&&e.round>0&&n("p",{children:a("why_to_stay")}),s&&e.forfeit&&e.round>0&&n("p",{children:a("sit_down_again")}),!o&&!s&&n(b,{children:[n(Sn,{table:e}),n("p",{children:a("you_owe_nothing")})]}),!o&&n("form",{class:"row end",onSubmit:K(_),children:[n($e,{}),n("button",{type:"submit",class:"primary",children:a("sit_down")})]}),o&&!e.book&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>ke(e.id,{seat:e.open_seats[0],bot:"strong"})),children:a("seat_a_bot")}),o&&!e.hidden&&(e.visibility==="public"||i)&&n(be,{label:a("invite_link"),text:lt(`tables/${e.id}`,{invite:i})})]})}var Su=({id:e})=>({path:{table:e}});async function $u(e){await g(y.DELETE("/v1/tables/{table}/pause",{params:Su(e)}))}async function $h(e){let t=je(e.pause_asked_by.map(r=>e.seats[r])),o=a("about_a_pause",{others:t,count:e.pause_asked_by.length});await L(a("pause_the_table"),o,a("ask_for_a_pause"))&&await g(y.PUT("/v1/tables/{table}/pause",{params:Su(e)}))}function bi({table:e,small:t}){if(!e.turn_seconds||e.paused||e.seats.some(s=>s?.left)||!!t!=e.pause_asked_by.length>0)return null;let o=e.pause_asked_by.includes(e.you??-1),r=o?a("stop_asking_for_a_pause"):a("pause");return n("button",{type:"button",class:t?"primary":"quiet",title:r,"aria-label":r,onClick:()=>$(()=>(o?$u:$h)(e)),children:t?n("svg",{width:"10",height:"12","aria-hidden":"true",children:n("path",{d:"M2 0v12M8 0v12",stroke:"currentColor","stroke-width":"3"})}):r})}var Eu=({table:e})=>n("section",{class:"panel offer row spread",children:[n("div",{children:[n("h2",{children:a("paused")}),a("about_being_paused")]}),e.you!==null&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>$u(e)),children:a("resume")})]});var[Eh,Cu]=[700,30];function Au({table:e,invite:t}){let[o,r]=A(0);async function s(){let l=await g(y.GET("/v1/tables/{table}/ratings",{params:Ve(e.id,t)}));return!l.ratings.length&&!l.taken_out&&o<Cu&&setTimeout(()=>r(o+1),Eh),l}let{ratings:i,taken_out:_}=x(s,[e.id,o]).value??{};return _?n("p",{class:"soft",children:a("taken_out_of_the_ratings")}):i?.length?n(b,{children:[n("h3",{children:a("ratings")}),n("ul",{class:"totals",children:i.map((l,c)=>n("li",{children:[n("a",{href:I(`players/${l.player}`),children:Ee(e,c)}),n(An,{...l}),n("span",{children:st(l.change)})]},l.player))}),i.some(({provisional:l})=>l)&&n("p",{class:"soft",children:a("about_the_question_mark")})]}):o===Cu?n("p",{class:"soft",children:a("this_game_has_changed_no_rating")}):null}var Ch=4e3;function Ah(e){let t=Zt({...e.score,...e});return t.length?t.length===1&&t[0]?.player===S.get()?.id?a("you_win"):a("winners",{names:je(t),count:t.length}):e.game==="mei"&&e.score.ending?a("a_draw"):a("the_table_closed_with_no_result")}var xu=({table:e,events:t})=>n("section",{class:"panel result",children:[n("h2",{children:Ah(e)}),n("p",{children:ir(t,e.game==="mei"&&e.score.ending?"duel_ended":"table_finished")})]});async function xh(e){let{id:t,game:o,you:r,forfeit:s}=await g(y.POST("/v1/tables/{table}/rematch",{params:{path:{table:e}}})).catch(i=>{throw Z(i,"not_found")?new Error(a("you_have_given_up")):i});o!=="mei"&&r===null&&await ke(t,{forfeit:s}).catch(X("table_not_playing")),oe(`tables/${t}`)}function wi({table:e,invite:t}){let{id:o,stake:r,book:s}=e,i=ut({...e.score,...e}),_=i.some(({player:u})=>u===S.get()?.id),l=()=>g(y.GET("/v1/tables/{table}/rematch",{params:{path:{table:o}}})).catch(X("not_found")),c=x(async()=>_?l():void 0,[o],Ch).value,d=e.round>0;return n("section",{class:"panel outcome","aria-label":a("the_result"),children:[d&&n("ul",{class:"totals",children:i.map(({player:u,display_name:h,total:p})=>n("li",{children:[h,n("strong",{children:r?n(Re,{amount:p*r.amount,currency:r.currency,sign:!0}):st(p)})]},u))}),e.rated&&d&&n(Au,{table:e,invite:t}),c&&n(b,{children:[n("h3",{children:a("the_rematch")}),n(dt,{tables:[c],empty:""})]}),n("div",{class:"row centre",children:[s&&d&&_&&n("a",{class:"button primary",href:I(`books/${s}`),children:a("settle_up")}),_&&n("button",{type:"button",class:"primary",onClick:()=>$(()=>xh(o)),children:a("rematch")}),d&&n("a",{class:"button",href:I(`replays/${o}`),children:a("replay_and_audit")}),n("a",{class:"button",href:"#/",children:a("back_to_the_lobby")})]})]})}function yr({table:e,standUp:t}){let o=S.use()?.id,[r,s]=[o===e.creator,{table:e.id}],i=f=>e.invited.find(w=>w.seat===f),_=(_o(e.kept_until)??1)>0,l=!!e.kept_until&&e.you!==null,c=x(async()=>r&&e.book?(await y.GET("/v1/books/{book}",{params:le({id:e.book})})).data:void 0,[e.book]).value,d=[...e.seats,...e.invited].map(f=>f?.player),u=c?mt(c).filter(({player:f})=>!d.includes(f)):[];async function h(f,w){await g(y.PUT("/v1/tables/{table}/reserved",{params:{path:s},body:{reserved:e.reserved.with(f,w)}}))}async function p(f,w=""){let v=!!e.seats[f],E=a("about_opening_a_seat",{name:w,taken:v});if(await L(a("open_this_seat"),E,a("open_it"))){if(!v)return h(f,null);await g(y.DELETE("/v1/tables/{table}/seats/{seat}",{params:{path:{...s,seat:String(f)},query:{player:e.seats[f]?.player}}}))}}let m=(f,w)=>n("button",{type:"button",onClick:()=>$(w),children:f});return n(b,{children:[n("ol",{class:"list",children:[...e.seats.entries()].map(([f,w])=>{let v=w??i(f),E=v&&v.player!==o&&(r||!w&&l&&!_);return n("li",{class:"row spread",children:[w?n("strong",{children:w.display_name}):n("span",{class:"soft",children:v?a("kept_for_name",{name:v.display_name}):a("free_seat")}),f===e.you&&t&&n("button",{type:"button",onClick:t,children:a("stand_up")}),E&&m(a("open_the_seat"),()=>p(f,v.display_name)),!v&&r&&!e.book&&!e.rated&&m(a("seat_a_bot"),()=>ke(e.id,{seat:f,bot:"strong"})),!v&&!e.hidden&&u.length>0&&n("select",{"aria-label":a("keep_it_for"),onChange:({currentTarget:C})=>$(()=>h(f,C.value)).then(()=>C.value=""),children:[n("option",{value:"",children:a("keep_it_for")}),u.map(({player:C,display_name:O})=>n("option",{value:C,children:O},C))]})]},f)})}),l&&!r&&_&&e.invited.length>0&&n("p",{class:"soft",children:J("you_can_open_a_kept",{time:n(xn,{deadline:e.kept_until??""})})})]})}function Pu({table:e,invite:t,set:o,news:r,leave:s}){let i=S.use()?.id,_=f=>e.invited.find(w=>w.seat===f),l=e.invited.some(({player:f})=>f===i),c=e.seats.some((f,w)=>!f&&!_(w)),d=[`tables/${e.id}`,{invite:e.invite??t}];async function u(f){await Se(f),await ke(e.id,{deck:f("deck")||void 0,forfeit:e.forfeit},t)}function h(){e.invite&&Uo(e.id,e.invite),$(s)}async function p(){if(await L(a("decline_this_seat"),a("it_is_then_open"),a("decline_it")))return await s(),oe(""),a("declined")}async function m(){await L(a("cancel_this_table"),a("it_closes_for_everybody"),a("cancel_the_table"))&&await g(y.DELETE("/v1/tables/{table}",{params:{path:{table:e.id}}}))}return n("section",{class:"panel narrow",children:[n("h2",{children:e.name?T(e.name):a("waiting_for_players")}),n(Sn,{table:e}),e.stake&&n("p",{children:Pn(e)}),n(yr,{table:e,standUp:h}),n("p",{class:"soft",role:"status",children:r}),e.hidden&&n("p",{class:"via",children:a("hidden_so_no_invites")}),n(or,{table:e}),e.you===null&&(l||c)&&n("form",{class:"row end",onSubmit:K(u),children:[n($e,{}),o&&n(Ba,{set:o}),n("button",{type:"submit",class:"primary",children:a("sit_down")}),l&&n("button",{type:"button",onClick:()=>$(p),children:a("decline")})]}),!e.hidden&&(e.visibility==="public"||d[1].invite)&&n(be,{label:a("invite_link"),text:lt(...d)}),e.you!==null&&n(Rn,{}),i===e.creator&&n("button",{type:"button",onClick:()=>$(m),children:a("cancel_this_table_button")})]})}var Ph=({round:e,seats:t,invited:o})=>!e&&[...t,...o].some(r=>r&&r.player===S.get()?.id);function Ru({id:e,invite:t}){let{shown:o,online:r,error:s,restarts:i,hurryTo:_}=ru(e,t),l=dr(o?.table),c=sr({id:e,invite:t,history:i},o?.table.version??0,o?.events),d=pr.use(),[u,h]=A(null),p=ge(null),m=o?.table.legal_moves.length&&o.table.decision!==u?o.table.decision:null,f=Y[o?.table.game??""]??"",w=a("your_turn_at_game",{game:f});if(fr(m,w),Gc(!!(o?.table.deadline??o?.table.kept_until)),U(()=>{m&&document.activeElement===document.body&&p.current?.querySelector(".prompt")?.focus({preventScroll:!0})},[m]),o&&Ph(o.table)&&Z(s,"not_found"))return n(ie,{error:new Error(a("seat_was_opened"))});if(s||!o||!l.ready)return n(ie,{error:s??l.error});let v=m?o.table:{...o.table,legal_moves:[]},E={table:e},C=V=>$(async()=>{_(await tc(v,V)),h(m)}),O=()=>g(y.DELETE("/v1/tables/{table}/seats/me",{params:{path:E}})).catch(X("not_seated","table_not_playing")),q=()=>$(async()=>await L(a("leave_this_table"),n(wu,{table:v}),a("leave_the_table"))?O():null),M=v.status==="finished",W=v.you!==null&&v.status==="playing"&&!v.seats[v.you]?.left;return n("div",{class:"table-page","data-decision":m??"",children:[n("div",{class:"bar",children:[n(Fo,{}),n("div",{class:"heading",children:[n(F,{tab:m?`\u25B6 ${w}`:f,children:f}),n("small",{children:[v.game==="mediatore"&&v.round>0&&n("span",{children:Ia(v)}),v.stake&&n("span",{children:J("amount_a_stake",{amount:n(Re,{...v.stake})})}),v.you===null&&v.status==="playing"&&n("span",{children:a("watching")})]})]}),n("span",{role:"status",class:"connection",children:!r&&n("span",{class:"tag urgent",children:a("reconnecting")})}),W&&n(bi,{table:v,small:!0}),n(to,{game:v.game,label:a("rules"),table:v}),W&&n("button",{type:"button",class:"quiet",onClick:q,children:a("leave")})]}),v.status==="waiting"?n(b,{children:[n(Pu,{table:v,invite:t,set:l.value,news:c.events.at(-1)?.text,leave:O}),n("div",{class:"narrow",children:n(Jr,{table:v,invite:t})})]}):n("div",{class:"table-layout",children:[n("div",{ref:p,children:[v.paused&&n(Eu,{table:v}),v.open_seats.length>0&&n(Tu,{table:v,invite:t}),n(ku,{table:v}),M&&n(xu,{table:v,events:c.events}),M&&v.game==="mei"&&n(wi,{table:v,invite:t}),(!M||v.round>0)&&n(mr,{table:v,events:c.events,set:l.value,move:C}),M&&v.game!=="mei"&&n(wi,{table:v,invite:t}),M&&v.you!==null&&v.round>0&&n(Ot,{}),W&&n("div",{class:"row centre below-the-board",children:n(bi,{table:v})}),!M&&!v.round&&v.creator===S.get()?.id&&n("section",{class:"panel","aria-label":a("seats"),children:n(yr,{table:v})}),v.name&&n("p",{class:"via",children:T(v.name)}),v.hidden&&n("p",{class:"via",children:a("this_table_is_hidden")}),n(or,{table:v})]}),n("div",{class:"side",children:[v.game==="mediatore"&&(!M||v.round>0)&&n(rr,{table:v,invite:t}),n(cr,{...c,children:n("select",{"aria-label":a("pace"),value:d,onChange:V=>pr.set(V.currentTarget.value),children:Object.keys(mi).map(V=>n("option",{value:V,children:a("pace_named",{name:V})},V))})}),W&&n("div",{class:"panel",children:n(Rn,{})}),n(Jr,{table:v,invite:t})]})]})]})}var Rh=()=>[...document.querySelectorAll("main form :is(input:not([type]), textarea)")].some(({value:e,defaultValue:t,readOnly:o})=>!o&&e!==t);function Mu(){async function e({currentTarget:t}){let o=a("the_page_loads_again");!Rh()||await L(a("change_the_language_now"),o,a("change_it"))?$l(t.value):t.value=Ae}return n("select",{"aria-label":a("language"),onChange:e,children:Sl().map(([t,o])=>n("option",{value:t,lang:t,selected:t===Ae,children:o},t))})}function Mh(e){let{page:t,query:o}=e;return t==="sign-in"?n(w_,{query:o}):t==="join"?n(A_,{query:o}):t==="authorize"?n($_,{query:o}):t==="device"?n(E_,{query:o}):n(C_,{children:n(Ih,{...e})})}function Ih({page:e,id:t,query:o}){let r=S.use(),s=Nl(t);return e==="tables"?n(Ru,{id:t,invite:s}):e==="replays"?n(uu,{id:t,invite:s,query:o}):e==="account"?n(we,{children:r&&n(S_,{me:r})}):e==="new"?n(we,{children:n(cc,{book:o.get("book")??"",set:o.get("set")??""})}):e==="decks"?n(we,{children:n(mc,{setId:o.get("set")??"starter",back:o.get("back")})}):e==="games"?n(we,{children:n(J_,{query:o})}):e==="find"?t?n(we,{children:n(hu,{id:t,deck:o.get("deck")??void 0})}):n(du,{query:o}):e==="leaders"?n(Uc,{game:t||"mediatore"}):e==="players"?n(Bc,{player:t}):e==="sets"?t?n(gu,{id:t}):n(we,{children:n(bu,{})}):e==="books"&&s&&!r?n(eo,{id:t,invite:s}):e==="books"?n(we,{children:t?n(Q_,{id:t,invite:s,view:o.get("view")??""}):n(H_,{})}):n(nc,{})}function Lh(){let e=Bo(),t=S.use(),o=k_(t),r=ge(null),s=`${e.page}/${e.id}/${e.item}`,i=ge(s);return U(()=>{i.current!==s&&r.current?.focus({preventScroll:!0}),i.current=s},[s]),Ml(s),n(b,{children:[n("header",{class:"top",children:[n("a",{class:"brand",href:"#/",children:[n("img",{src:"static/icon.svg",alt:"",width:"28",height:"28"}),"Mazzo"]}),n("nav",{"aria-label":a("main"),children:[n("a",{href:"#/decks",children:a("decks")}),n("a",{href:"#/books",children:a("books")}),n("a",{href:"#/account",children:t?a("account"):a("sign_in")})]})]}),n("main",{ref:r,tabIndex:-1,children:e.page==="operator"?n(Dc,{tab:e.id,item:e.item,query:e.query},s):t&&o&&e.page!=="sign-in"&&e.page!=="join"?n(T_,{me:t,deleted:o.deleted}):n(b,{children:[n(pc,{}),n(Mh,{...e},`${s} ${t?.id}`)]})}),n("footer",{children:n(Mu,{})}),n(xl,{})]})}addEventListener("click",e=>{e.detail>1&&e.target.closest("a, button:not(.repeats)")&&(e.preventDefault(),e.stopPropagation())},!0);document.documentElement.lang=Ae;Ni(n(Lh,{}),document.body);
