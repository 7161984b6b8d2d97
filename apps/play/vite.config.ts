import { tabletPages } from '@dcdl/build';

export default tabletPages('play');
